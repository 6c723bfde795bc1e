# The wording is ours. `text` restates the designer's notes, which have no clause numbers;
# `ruling` is our decision where they are silent or ask a question.

# Decks and set-up
- id: deck.size
  source: ruling
  en: A deck has 40 cards.
  ja: デッキは40枚。
- id: deck.copies
  source: ruling
  en: It has at most three cards of one name. The versions of a unique unit share one name, whatever their epithets.
  ja: 同じ名前のカードは3枚まで。二つ名が違っても同名として数える。
- id: setup.deal
  source: ruling
  en: Each player shuffles and draws five cards, or four by the option opening_hand.
  ja: 各自デッキを切り、5枚(オプション opening_hand により4枚)引く。
- id: setup.first_player
  source: ruling
  en: A lot picks the first player, unless the option first names one.
  ja: 先攻はくじで決める。オプション first で指定もできる。

# Winning and losing
- id: win.line
  source: text
  en: Three of your units in a row, a column or a diagonal meet a win condition.
  ja: 自分のユニットが縦・横・斜めのどれかに3つ並ぶと勝利条件を満たす。
- id: win.card
  source: text
  en: A card may give another win condition.
  ja: カードがほかの勝利条件を与えることもある。
- id: win.both
  source: text
  en: You win at the start of your own turn, and only if the opponent meets no win condition.
  ja: 勝利するのは自分のターンの開始時で、相手が勝利条件を満たしていないときに限る。
- id: win.timing
  source: ruling
  en: The win check is the first thing in a turn, before any effect and the reload.
  ja: 勝利の判定はターンの最初、効果やリロードより前に行う。
- id: lose.reload
  source: text
  en: A player whose deck and discards can't fill the hand to its maximum loses at once.
  ja: 山札と捨て山が尽きて最大手札枚数まで引けないプレイヤーは、ただちに敗北する。
- id: turn.limit
  source: ruling
  en: The match is a draw when the turn numbered by the option turn_limit ends.
  ja: オプション turn_limit のターンが終わったら引き分け。

# The turn
- id: turn.order
  source: text
  en: A turn is a start phase, a play phase and an end phase.
  ja: ターンはスタート、プレイ、エンドの3フェイズからなる。
- id: turn.heal
  source: text
  en: After the start phase's effects, all damage is cleared from the turn player's units.
  ja: スタートフェイズの効果の後、ターンプレイヤーのユニットのダメージをすべて取り除く。
- id: unit.ready
  source: ruling
  en: A unit enters ready. Once exhausted, only a card's effect readies it; the start phase doesn't.
  ja: ユニットは消耗していない状態で場に出る。消耗状態はカードの効果でのみ回復し、スタートフェイズでは回復しない。
- id: turn.reload
  source: text
  en: The turn player then draws up to the maximum hand (reload).
  ja: 続いてターンプレイヤーは最大手札枚数になるまで引く(リロード)。
- id: hand.maximum
  source: ruling
  en: The maximum hand starts as the opening hand, and only effects raise it. Cards above it are kept.
  ja: 最大手札枚数は初期手札と同じで、効果でのみ増える。超えた分を捨てる必要はない。
- id: deck.continue
  source: text
  en: To draw from an empty deck, shuffle the discards into a new one (continue); by the option continue, only those paid as costs. Removed cards never return.
  ja: 山札がないのに引くときは、捨て山を切り直して山札にする(コンテニュー)。オプション continue により、コストとして捨てたカードだけにもできる。除外したカードは戻らない。
- id: deck.empty
  source: ruling
  en: A draw takes what there is. Falling short loses only in the reload.
  ja: 引けるだけ引く。足りなくて敗北するのはリロードのときだけ。
- id: upkeep.pay
  source: text
  en: The start phase ends with the turn player paying upkeep costs.
  ja: スタートフェイズの最後に、ターンプレイヤーはアップキープコストを支払う。
- id: upkeep.unpaid
  source: ruling
  en: A card whose upkeep is not paid is discarded. An Extend saves a main card as usual.
  ja: アップキープコストを支払わなかったカードは破棄する。メインカードは通常どおりエクステンドで守られる。
- id: turn.play
  source: text
  en: In the play phase the turn player sets cards and plays abilities.
  ja: プレイフェイズには、ターンプレイヤーがカードをセットし、能力をプレイする。

# Costs
- id: cost.pay
  source: text
  en: A cost is paid in full, in resources.
  ja: コストはリソースで全額支払う。
- id: cost.resource
  source: text
  en: Discarding a card from the hand is a quick ability, and gives the resources that the card shows. A few cards give none.
  ja: クイック能力として手札を捨てると、そのカードに書かれたリソースを得る。リソースにならないカードもある。
- id: cost.colour
  source: ruling
  en: A coloured cost takes resources of that colour, out of five. Where a card offers several, each point is one of them.
  ja: 色のあるコストは、5色のうちその色のリソースで支払う。複数の色を持つカードは、1点ごとにどれか1色になる。
- id: cost.surplus
  source: ruling
  en: As a shortcut, cards may be discarded while paying. They are spent before unspent resources, and a surplus is kept. A cost of 0 takes no payment.
  ja: 手順を省いて、支払いの際に捨ててもよい。その分を未使用のリソースより先に使い、余りは残る。コスト0には何も支払えない。
- id: cost.unspent
  source: ruling
  en: Discarding for resources takes effect at once, outside the 知/速 rule. The resources last until the phase ends.
  ja: リソースを得る能力はただちに解決し、知・速の条件を受けない。得たリソースはそのフェイズの終わりまで残る。

# Setting
- id: set.from_hand
  source: text
  en: To set a card is to pay its cost and put it into play from the hand.
  ja: セットとは、コストを支払って手札のカードを場に出すこと。
- id: set.square
  source: ruling
  en: A unit is set on any empty square.
  ja: ユニットは好きな空きマスにセットする。
- id: set.spell
  source: ruling
  en: A spell is set like any card, has its effect, and is discarded.
  ja: スペルもセットして使い、効果を処理したら捨てる。
- id: set.blocked
  source: ruling
  en: A card is discarded if, when it resolves, its square is taken, or its unit is gone or no longer meets its requirement.
  ja: 解決時にマスが埋まっている、または付け先がいないか装備条件を満たさないカードは捨てる。
- id: option.equip
  source: ruling
  en: An Option is set on one of your units, which may hold any number. Its abilities apply to that unit.
  ja: オプションは自分のユニットに何枚でも装備でき、能力はそのユニットに働く。
- id: option.requirement
  source: text
  en: An Option may require some 力 or 知 of the unit that equips it.
  ja: オプションは、装備するユニットに力や知を求めることがある。
- id: option.host
  source: ruling
  en: An Option moves with its unit, and is discarded when the unit leaves the board.
  ja: オプションはユニットとともに動き、ユニットが場を離れたら捨てる。

# Units
- id: unit.figures
  source: text
  en: A unit has 力, 知, 速 and 体, as printed on its main card and then modified.
  ja: ユニットは力・知・速・体を持つ。メインカードの値に修正を加える。
- id: unit.destroyed
  source: ruling
  en: A unit whose damage reaches its 体 is destroyed.
  ja: ダメージが体に達したユニットは撃破される。
- id: move.unit
  source: text
  en: A unit moves for its set cost.
  ja: ユニットはセットコストを支払って移動する。
- id: move.range
  source: ruling
  en: A move is to an orthogonally adjacent empty square. An exhausted unit may move.
  ja: 移動先は縦か横に隣接する空きマス。消耗状態でも移動できる。
- id: attack.exhaust
  source: ruling
  en: A ready unit of yours attacks by exhausting, at no other cost, even in the turn it was set.
  ja: 消耗していない自分のユニットは、消耗状態になることで攻撃する。ほかのコストはなく、セットしたターンでもよい。
- id: attack.range
  source: ruling
  en: An attack is on an orthogonally adjacent enemy unit.
  ja: 攻撃できるのは縦か横に隣接する相手のユニット。
- id: attack.damage
  source: ruling
  en: The attacker deals its 力, with no blow back.
  ja: 攻撃したユニットが力の分のダメージを与える。反撃はない。
- id: attack.by_speed
  source: ruling
  en: By the option combat, both strike, the higher 速 first and equals together. A unit that has left the board doesn't strike.
  ja: オプション combat により、速の高い順に双方が打ち合う。同じなら同時。場を離れたユニットは打てない。

# Abilities
- id: ability.play
  source: text
  en: To play an ability is to use it from a card in play.
  ja: プレイとは、場のカードの能力を起動して使うこと。
- id: ability.cost
  source: text
  en: An ability may cost resources, one of the unit's Extends, or exhausting the unit.
  ja: 能力のコストには、リソース、エクステンド1枚、消耗状態にすることがある。
- id: ability.once
  source: text
  en: Each ability, moving included, works once a turn unless it says otherwise.
  ja: 指定がない限り、どの能力も移動を含めて1ターンに1回。
- id: ability.trigger
  source: ruling
  en: A triggered ability takes no responses. The turn player's come first, and each player orders their own.
  ja: 誘発した能力には対応できない。ターンプレイヤーのものから、各自が選んだ順に処理する。
- id: target.choose
  source: ruling
  en: A card acts on the target named as it is set or played.
  ja: カードは、セットやプレイのときに指定した対象に効果を及ぼす。
- id: target.gone
  source: ruling
  en: A spell, ability, move or attack whose target is gone or no longer fits does nothing. Its cost stays paid.
  ja: 対象がなくなるか条件を外れたスペル・能力・移動・攻撃は何もしない。コストは戻らない。

# Quick play and quick set
- id: quick.response
  source: text
  en: A response needs higher 知 or higher 速 than the item just before it, whoever's that is. Equal is not enough.
  ja: 対応するには、誰のものであれ直前の行動より知か速が高くなければならない。同じでは足りない。
- id: quick.figures
  source: ruling
  en: A card responds with its own 知 and 速, and an ability with its source's current values. Moves and attacks are abilities.
  ja: カードは自身の知・速で、能力は発生源の現在の値で比べる。移動と攻撃も能力である。
- id: quick.order
  source: ruling
  en: After each action the other player may respond, then the one who acted. Any kind of action may be a response.
  ja: 行動のたびに、まず相手、次に行動した側が対応できる。どの種類の行動でも対応できる。
- id: quick.resolve
  source: text
  en: When nobody responds, everything resolves, from the last response back.
  ja: 誰も対応しなくなったら、最後のものから順にすべて解決する。

# Extend
- id: extend.main
  source: text
  en: A unique card set while you have a unit of its name stacks with it as one unit. Set as the main card, for its set cost, it goes on top.
  ja: 同名の自分のユニットがいるとき、ユニークカードは重ねて1つのユニットにする。メインカードとしてならセットコストを支払い、一番上に置く。
- id: extend.under
  source: text
  en: Set as an Extend, for its Extend cost, it goes underneath.
  ja: エクステンドカードとしてならエクステンドのコストを支払い、下に置く。
- id: extend.common
  source: text
  en: Some cards go under a common unit as its Extend.
  ja: コモンユニットの下に重ねるエクステンド用のカードもある。
- id: extend.buried
  source: text
  en: A buried card gives only its Extend abilities and modifiers.
  ja: 下になったカードは、エクステンド能力とエクステンド修正だけを与える。
- id: extend.instead
  source: text
  en: When a unit would be destroyed or discarded, one Extend is discarded instead, and all damage is cleared.
  ja: ユニットが撃破・破棄されるときは、代わりにエクステンドを1枚捨て、ダメージをすべて取り除く。
- id: extend.choice
  source: ruling
  en: Its controller chooses which Extend.
  ja: 捨てるエクステンドはコントローラーが選ぶ。
- id: extend.reorder
  source: text
  en: When a main card would be destroyed or discarded, its stack may be reordered. Once the Extend is gone, another may become the main card.
  ja: メインカードが破棄・破壊されるときは順番を入れ替えてよい。エクステンドを捨てた後、残りの1枚をメインカードにできる。

# Cards' effects
- id: card.restriction
  source: ruling
  en: A card may forbid a unit to move or attack. A move or attack that is forbidden by the time it resolves does nothing.
  ja: カードがユニットの移動や攻撃を禁じることがある。解決時に禁じられている移動や攻撃は何もしない。
- id: effect.static
  source: ruling
  en: A static ability or Extend modifier applies while its card is in play.
  ja: 常時働く能力とエクステンド修正は、そのカードが場にある間適用する。
- id: effect.discount
  source: ruling
  en: A cost reduction comes off the colourless part first, then off white, red, blue, green and black, down to 0.
  ja: コスト軽減は色のない分から、次に白・赤・青・緑・黒の順に、0まで引く。
- id: effect.resource
  source: ruling
  en: A unit that makes resources does so as part of a payment, once a turn, without exhausting.
  ja: リソースを生むユニットは、支払いの一部として1ターンに1回、消耗せずに生む。
- id: effect.max_hand
  source: text
  en: An effect may raise the maximum hand.
  ja: 効果で最大手札枚数が増えることがある。
- id: effect.choose
  source: ruling
  en: A player makes the choices that an effect asks for.
  ja: 効果が求める選択はプレイヤーが行う。
- id: effect.random
  source: ruling
  en: Each card that an effect picks at random is drawn by lot. A hand is shuffled first.
  ja: 効果がランダムに選ぶカードは、1枚ずつくじで決める。手札は先にシャッフルする。
- id: effect.draw
  source: ruling
  en: An effect may draw cards.
  ja: 効果でカードを引くことがある。
- id: effect.damage
  source: ruling
  en: An effect may damage a unit. Unless it names an amount, that is its card's 力.
  ja: 効果でユニットにダメージを与えることがある。指定がなければ、量はそのカードの力。
- id: effect.destroy
  source: ruling
  en: An effect may destroy a unit.
  ja: 効果でユニットを撃破することがある。
- id: effect.heal
  source: ruling
  en: An effect may clear a unit's damage.
  ja: 効果でユニットのダメージを取り除くことがある。
- id: effect.ready
  source: ruling
  en: An effect may ready a unit.
  ja: 効果でユニットの消耗状態を回復することがある。
- id: effect.exhaust
  source: ruling
  en: An effect may exhaust a unit.
  ja: 効果でユニットを消耗状態にすることがある。
- id: effect.modify
  source: ruling
  en: An effect may modify a unit until the turn ends.
  ja: 効果でターン終了までユニットに修正を与えることがある。
- id: effect.shift
  source: ruling
  en: An effect may put a unit on another square.
  ja: 効果でユニットを別のマスに動かすことがある。
- id: effect.move
  source: ruling
  en: An effect may send cards to the hand or the discards, or remove them. A unit that is returned or removed takes its Extends along.
  ja: 効果でカードを手札や捨て山に送ったり、除外したりすることがある。手札に戻るか除外されるユニットは、エクステンドごと動く。
- id: effect.counter
  source: ruling
  en: A countered card or ability leaves the chain without effect.
  ja: カウンターされたカードや能力は、効果を発揮せずに取り除かれる。
