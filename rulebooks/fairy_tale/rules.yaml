# The wording is ours. `text` restates the novel's rules page, which has no clause numbers;
# `ruling` is our decision where it is silent.

# Decks and set-up
- id: deck.size
  source: text
  en: The main deck has 60 cards.
  ja: メインデッキは60枚。
- id: deck.copies
  source: text
  en: It has at most three cards of one name.
  ja: 同じ名前のカードは3枚が上限。
- id: deck.world
  source: text
  en: Each player brings exactly one World.
  ja: ワールドは各自ちょうど1枚用意する。
- id: deck.exceeds
  source: text
  en: Each player brings three different Exceeds of their World, apart from the main deck.
  ja: メインデッキとは別に、自分のワールドのエクシードを3種類1枚ずつ用意する。
- id: deck.allowed_cards
  source: ruling
  en: The main deck holds units, actions, links, relics and orders, each of its World or of none. It holds no tokens.
  ja: メインデッキに入るのは、自分のワールドか無所属のユニット・アクション・リンク・レリック・オーダー。トークンは入らない。
- id: setup.deal
  source: text
  en: Each player starts with 40 life, five cards and one Liberation.
  ja: ライフ40、手札5枚、リベレーション1回分で始める。
- id: setup.first_player
  source: ruling
  en: The match names the first player, or a lot decides. There is no mulligan.
  ja: 先攻は対戦の設定か抽選で決める。引き直しはない。
- id: setup.exceeds_hidden
  source: ruling
  en: The World lies face up, off the field. Exceeds are hidden until they are liberated.
  ja: ワールドは場の外に表向きで置く。エクシードは発動するまで公開しない。

# Losing
- id: lose.life
  source: text
  en: A player left at 0 life or less, after any 再誕, loses.
  ja: 再誕の機会を経てもライフが0以下のプレイヤーは敗北する。
- id: lose.deck
  source: text
  en: A player who must draw more cards than the deck has loses.
  ja: 引くべき枚数が山札に足りなければ敗北する。
- id: lose.both
  source: ruling
  en: If both players stay at 0 life or less, the match is a draw.
  ja: 両者ともライフが0以下のままなら引き分け。

# The turn
- id: turn.order
  source: text
  en: A turn is its start, the draw, a build phase, the battle, a second build phase and its end.
  ja: ターンは、開始・ドロー・ビルド・バトル・2度目のビルド・終了の順に進む。
- id: turn.wake
  source: text
  en: The turn player's units wake at the start of the turn. Factors don't.
  ja: ターン開始時に起きるのはターンプレイヤーのユニットで、ファクターは起きない。
- id: turn.wake_others
  source: ruling
  en: The turn player's sleeping links, relics and orders wake along with the units.
  ja: スリープ状態のリンク・レリック・オーダーも、ユニットと一緒に起きる。
- id: turn.draw
  source: text
  en: The turn player chooses to draw one card or two. The first player's first draw is one.
  ja: ターンプレイヤーは1枚引くか2枚引くかを選ぶ。先攻の初回は1枚。
- id: turn.hand_limit
  source: text
  en: At the end of their turn, a player discards down to seven cards.
  ja: 自分のターンの終わりに、手札を7枚まで減らす。
- id: turn.clean_up
  source: text
  en: At the end of a turn, damage on units and effects for that turn go away.
  ja: ターンの終わりに、ユニットのダメージとそのターン限りの効果が消える。
- id: turn.once
  source: ruling
  en: "\"Once a turn\" starts afresh with every turn, the opponent's too."
  ja: 「ターンに1度」の制限は、相手のターンも含めて毎ターン数え直す。

# Factors and costs
- id: factor.place
  source: text
  en: Once in each of their turns, in a build phase, a player may make a card in the hand a Factor.
  ja: 自分のビルド中、各ターン1枚だけ手札をファクターにできる。
- id: factor.timing
  source: ruling
  en: Placing a Factor needs priority and an empty stack, and doesn't use the stack.
  ja: ファクターを置けるのは、優先権がありスタックが空のとき。スタックは使わない。
- id: factor.multicolour
  source: text
  en: A multicolour Factor enters asleep and any other active, unless an effect says otherwise.
  ja: 効果の指定がなければ、多色のファクターはスリープ、それ以外はアクティブで置く。
- id: cost.threshold
  source: text
  en: A card needs as many Factors as its F, sleeping ones included, counted before paying.
  ja: カードを使うには、支払い前にF以上のファクターが要る。スリープのものも数える。
- id: cost.colour
  source: text
  en: Each colour of a card needs its own Factor, or card or token on one's field, of that colour, even at 0C.
  ja: カードの色ごとに、その色の別々のファクターか自分の場のカード・トークンが要る。0Cでも同じ。
- id: cost.pay
  source: text
  en: "Each C is paid by a different Factor of any colour: an active one goes to sleep, a sleeping one is discarded."
  ja: 1Cごとに別のファクターで払う。色は問わず、アクティブならスリープに、スリープなら破棄する。

# Playing
- id: priority.order
  source: ruling
  en: The turn player has priority first, and whoever acts keeps it. Two passes in a row resolve one item, after which the turn player has it, or end the step if the stack is empty. At the start and end of a turn there is priority only if something has triggered.
  ja: 優先権はターンプレイヤーから始まり、行動した側が持ち続ける。パスが2回続くと1つ解決してターンプレイヤーに戻り、スタックが空なら次へ進む。ターンの開始時と終了時は、誘発があったときだけ優先権が生じる。
- id: play.from_hand
  source: text
  en: A card is played from the hand onto the stack.
  ja: カードは手札からスタックにプレイする。
- id: play.timing
  source: text
  en: A card without クイック is played only in one's own build phase, with the stack empty.
  ja: クイックのないカードは、自分のビルド中でスタックが空のときだけプレイできる。
- id: play.quick
  source: text
  en: A card with クイック may be played whenever its player has priority.
  ja: クイックを持つカードは、優先権があればいつでもプレイできる。
- id: play.legend
  source: text
  en: A player's field can't hold two legend units of one name. Character types don't matter.
  ja: 同名のレジェンド・ユニットは自分の場に1体まで。キャラクタータイプは関係しない。
- id: play.second_legend
  source: ruling
  en: Playing a second legend of one name is refused, and an effect that would put it in does nothing. One that is already on the stack goes to the graveyard as it resolves.
  ja: 同名の2体目のレジェンドはプレイできず、効果で出そうとしても何も起きない。すでにスタックにあれば、解決時に墓地へ行く。
- id: target.choose
  source: ruling
  en: Targets are named with the play or activation, which is refused without them. A trigger names its mode and targets as it goes on the stack, and is dropped if it has no target.
  ja: 対象はプレイや起動と同時に指定し、指定できなければ使えない。誘発型能力はスタックに置くときにモードと対象を指定し、対象がなければ取り除く。
- id: target.source
  source: text
  en: A source is a card waiting on the stack, and an entity is a card or token on a field. An ability is neither.
  ja: ソースはスタックで解決を待つカード、エンティティは場のカードとトークン。能力はどちらでもない。
- id: target.gone
  source: ruling
  en: If a target is gone or no longer fits, the rest of the effect still happens.
  ja: 対象がなくなったり条件に合わなくなったりしても、効果の残りは処理する。
- id: stack.resolve
  source: text
  en: The stack resolves one item at a time, the newest first.
  ja: スタックは新しいものから1つずつ解決する。
- id: stack.action
  source: text
  en: An action goes to the graveyard once it has resolved.
  ja: アクションは解決を終えると墓地へ行く。
- id: stack.enter
  source: text
  en: A unit, link, relic or order enters its player's field and stays there.
  ja: ユニット・リンク・レリック・オーダーは、使った側の場に出て残る。
- id: link.host
  source: ruling
  en: A link goes to the graveyard when what it is attached to is no longer on the field.
  ja: リンクは、付け先が場からなくなると墓地へ行く。
- id: token.vanish
  source: ruling
  en: A token that leaves the field ceases to exist.
  ja: 場を離れたトークンは消滅する。

# Abilities
- id: ability.activate
  source: text
  en: An activated ability goes on the stack when its cost is paid, and keeps any limit in its text.
  ja: 起動型能力はコストを払ってスタックに置く。本文にある制限は常に守る。
- id: ability.once
  source: text
  en: Each card's activated ability works once a turn.
  ja: 起動型能力は、カード1枚につき各ターン1度。
- id: ability.at_will
  source: text
  en: 随意 lifts the limit of once a turn, and no other.
  ja: 随意がなくすのは、ターンに1度という制限だけ。
- id: ability.timing
  source: ruling
  en: A player may activate an ability or liberate whenever they have priority, unless the card says otherwise. A unit that has just entered can be put to sleep as a cost.
  ja: カードに指定がなければ、起動とリベレーションは優先権があればいつでもできる。出たばかりのユニットもコストとしてスリープにできる。
- id: ability.trigger
  source: text
  en: A triggered ability goes on the stack.
  ja: 誘発した能力はスタックに置く。
- id: ability.trigger_order
  source: ruling
  en: Of triggers at once, the turn player's go on the stack first, and each player orders their own. One set off as a turn's effects end waits for the start of the next turn.
  ja: 同時に誘発した能力はターンプレイヤーのものから先にスタックに置き、自分の分の順番は自分で決める。ターン限りの効果が消えるときに誘発したものは、次のターンの開始時に置く。
- id: loop.bound
  source: ruling
  en: When a turn's abilities pass the match's loop bound, 1,000 by default, the match is held for a judge.
  ja: 1ターンに使われた能力が上限(既定は1,000)を超えたら、対戦を保留してジャッジに委ねる。

# The battle
- id: combat.attack
  source: text
  en: Active units attack the opposing player, and go to sleep. A unit can't attack in the turn it entered.
  ja: アクティブなユニットは相手プレイヤーを攻撃し、スリープになる。出たターンには攻撃できない。
- id: combat.block
  source: text
  en: The defender may block with active units.
  ja: 防御側はアクティブなユニットでブロックできる。
- id: combat.declaring
  source: ruling
  en: All attackers are declared together, then all blockers, with priority after each. A unit blocks one attacker and stays active; several may block one.
  ja: 攻撃とブロックはそれぞれ一括で宣言し、その都度優先権が生じる。1体がブロックできるのは1体で、スリープにはならない。複数で1体をブロックできる。
- id: combat.divide
  source: ruling
  en: An attacker's player divides its damage among its blockers. One whose blockers have all left deals none.
  ja: 複数にブロックされたら、攻撃側がダメージを割り振る。ブロック側がすべて場を離れたらダメージは与えない。
- id: combat.damage
  source: text
  en: An unblocked attacker deals its power to the player. A blocked one and its blockers deal theirs to each other.
  ja: ブロックされなければパワー分をプレイヤーに与え、されればユニット同士がパワー分を与え合う。
- id: unit.destroyed
  source: text
  en: A unit whose damage this turn reaches its toughness is destroyed.
  ja: そのターンのダメージの合計がタフネスに達したユニットは破壊される。
- id: keyword.guard
  source: text
  en: A unit with 警護 doesn't go to sleep when it attacks.
  ja: 警護を持つユニットは、攻撃してもアクティブのまま。
- id: keyword.haste
  source: text
  en: A unit with 速攻 can attack in the turn it entered.
  ja: 速攻を持つユニットは、出たターンでも攻撃できる。
- id: damage.prevented
  source: ruling
  en: Prevention covers all damage that the card deals, even by an ability that resolves after it has left. A source keeps it, like its other effects for the turn, as it resolves onto the field. A card that leaves and comes back is a new one.
  ja: 軽減は、そのカードが離れた後に解決する能力のダメージにも及ぶ。ソースが解決して場に出るときは、そのターンの他の効果と同じく引き継ぐ。離れてから戻ったカードは別のカードとして扱う。

# Liberation
- id: liberation.use
  source: text
  en: An Exceed whose condition holds is liberated at once, without the stack, and can't be answered or countered.
  ja: 条件を満たしたエクシードは、スタックを使わずただちに発動し、割り込みも打ち消しもできない。
- id: liberation.once
  source: text
  en: A player has one Liberation a game across all three Exceeds, 再誕 included, unless a card gives another.
  ja: リベレーションは再誕も含め、3枚合わせて1ゲームに1度。カードが権利を増やすことはある。
- id: liberation.rebirth
  source: text
  en: An Exceed with 再誕 is liberated only at 0 life or less, before the defeat. Life gained adds to the negative figure.
  ja: 再誕を持つエクシードは、ライフが0以下になり敗北が決まる前にだけ使える。回復は負のライフに足す。
- id: liberation.rebirth_asked
  source: ruling
  en: Life is checked before a player gets priority. Whoever is at 0 or less with a Liberation left is always asked, the turn player first.
  ja: ライフは優先権が生じる前に確認する。0以下でリベレーションが残っていれば、ターンプレイヤーから必ず確認する。

# Effects
- id: effect.resolve
  source: text
  en: A card or ability does what it says when it resolves.
  ja: カードや能力は、解決時に書かれたことを行う。
- id: effect.static
  source: text
  en: A card's lasting text works for as long as the card is in play.
  ja: 場に残るカードの継続的な効果は、そのカードがある間働く。
- id: effect.draw
  source: ruling
  en: A draw takes cards from the top of the deck.
  ja: ドローは山札の上から行う。
- id: effect.choose
  source: ruling
  en: A choice that is not a target is made as the effect resolves.
  ja: 対象ではない選択は、効果の解決時に行う。
- id: effect.random
  source: ruling
  en: Each card that an effect picks at random is drawn by lot. A hand is shuffled first.
  ja: 効果がランダムに選ぶカードは、1枚ずつくじで決める。手札は先にシャッフルする。
