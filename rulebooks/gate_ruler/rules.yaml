# The edition of 2023-01-27, in our wording. `text` restates a published rule, with its clause where
# we saw the number; `ruling` is what we inferred or decided. edition_2022.yaml has the differences.

# Decks, set-up and defeat
- id: deck.size
  source: text
  en: A deck has as many cards as its ruler says, usually 50.
  ja: デッキの枚数はルーラーが定める。通常は50枚。
- id: deck.copies
  source: text
  en: Its ruler limits the cards of one name, usually to four.
  ja: 同名カードの上限はルーラーが定める。通常は4枚。
- id: deck.ruler
  source: text
  en: Each player brings one ruler, apart from the deck.
  ja: デッキとは別にルーラーを1枚用意する。
- id: deck.counters
  source: text
  en: A ruler limits the cards with CNT in its deck, usually to 16.
  ja: CNTを持つカードの上限はルーラーが定める。通常は16枚。
- id: deck.factions
  source: text
  en: A ruler limits the factions in its deck, usually to two.
  ja: 使える軍の数はルーラーが定める。通常は2つ。
- id: deck.legends
  source: text
  en: A deck has one copy of a Legend at most. Its ruler limits their number, usually to two.
  ja: レジェンドは各1枚まで。合計の上限はルーラーが定め、通常は2枚。
- id: deck.levels
  source: text
  en: A ruler may limit the sum of the levels in its deck.
  ja: ルーラーによってはデッキの合計レベルに上限がある。
- id: deck.negative_levels
  source: text
  en: A ruler may bar cards of a level below 0 from its deck.
  ja: ルーラーによってはレベルが0未満のカードをデッキに入れられない。
- id: setup.deal
  source: text
  en: Decks are shuffled, and each player takes the hand and energy that their ruler gives.
  ja: デッキを切り、ルーラーの定める手札とエナジーを用意する。
- id: setup.first_player
  source: text
  en: A lot decides who goes first.
  ja: 先攻は無作為に決める。
- id: lose.life
  source: text
  en: A player loses whose damage zone holds as many cards as their ruler's life.
  ja: ダメージゾーンの枚数がルーラーのライフに達したら負け。
- id: lose.deck
  source: text
  en: A player whose deck is empty loses.
  ja: デッキが0枚になったら負け。
- id: lose.both
  source: ruling
  en: Defeat is checked in system processing. If both players lose at once, it is a draw.
  ja: 敗北はシステム処理で確認し、同時なら引き分け。

# Zones
- id: zone.new_card
  source: text
  clause: 3-2d
  en: A card that changes zone is a new card. We except moves within play.
  ja: 領域を移ったカードは別のカードになる。場の中での移動は除くものとする。
- id: zone.reveal
  source: text
  clause: 3-2k
  en: >-
    A card going from the hand or from play to a hidden zone is shown first, unless it goes to the
    hand or the top of the deck.
  ja: 手札や場から非公開の領域へ行くカードは先に見せる。手札とデッキの一番上へ行くときは見せない。
- id: zone.your_side
  source: text
  clause: 3-6b-2
  en: The zones in play that belong to you are your side; the others are the opponent's.
  ja: 場のうち自分に属する部分が「君の場」、残りが「相手の場」。
- id: zone.missing
  source: text
  clause: 15-3a-1
  en: A card doesn't move to a zone that the ruler lacks, such as a hand.
  ja: 手札など、ルーラーが持たない領域へはカードは動かない。

# The turn
- id: turn.order
  source: text
  en: A turn has start, main, attack and end phases.
  ja: ターンはスタート、メイン、アタック、エンドの順に進む。
- id: turn.start
  source: text
  clause: 6-2c
  en: >-
    Summon rights are reset, with no limit for the other player; the turn player readies their ruler
    and the units in their attack zones; abilities trigger and a gate opens.
  ja: 召喚権を戻し(非ターンプレイヤーは無制限)、ルーラーと攻撃ゾーンのユニットをアクトし、誘発の後ゲート処理を行う。
- id: turn.action
  source: text
  clause: 6-2f-2
  en: >-
    The ruler's turn-start action is no ability and doesn't use the gate. A gate opens before it and
    after it.
  ja: ターン開始時の行動は能力ではなく、ゲートを使わない。その前後にゲート処理がある。
- id: turn.clean_up
  source: ruling
  en: As a turn ends, units' damage and the turn's effects end together. There is no hand limit.
  ja: ターンの最後にユニットのダメージとそのターンの効果が同時に消える。手札の上限はない。
- id: drive.cards
  source: text
  clause: 10-2a
  en: >-
    To drive is to put the deck's top card in the drive zone, from which it can be played. In its
    player's own start or main phase it lies face down.
  ja: ドライブではデッキの上のカードをドライブゾーンに置き、そこからプレイできる。自分のスタートフェイズかメインフェイズなら裏向きに置く。
- id: drive.reveal
  source: text
  clause: 9-3e-4a
  en: >-
    In their main phase, with an empty gate, the turn player may reveal a driven card. We let
    playing it reveal it too.
  ja: ターンプレイヤーはメインフェイズでゲートが空のとき、ドライブしたカードを公開できる。プレイした場合も公開したものとする。
- id: drive.resolution
  source: ruling
  clause: 10-3
  en: >-
    Cards driven at any other time are revealed, except for events, which could be set. Their player
    then plays, sets or equips them one by one, whatever their timing, and the rest go to the
    graveyard.
  ja: それ以外の時にドライブしたカードは、セットできるイベントを除いて公開する。続けてタイミングを問わず1枚ずつプレイ、セット、装着でき、残りは墓地へ行く。
- id: drive.leftovers
  source: text
  en: >-
    Cards left in the drive zone go to the graveyard when the main phase ends. We do the same when
    the turn ends.
  ja: ドライブゾーンに残ったカードはメインフェイズの最後に墓地へ行く。ターンの最後も同様とする。

# The gate
- id: gate.priority
  source: text
  en: >-
    The turn player has priority first. A player acts until they pass, and two passes in a row close
    the round.
  ja: 優先権はターンプレイヤーから。パスするまで行動でき、連続2回のパスで締め切る。
- id: gate.resolve
  source: text
  en: The gate resolves from the newest item down, and meanwhile nobody adds to it by choice.
  ja: ゲートは新しいものから解決し、その間は任意に追加できない。
- id: gate.system
  source: text
  clause: 14-1a-2
  en: >-
    Before priority and between resolutions, rule effects apply. Then waiting abilities and open
    cards are played one by one, the turn player's first, in their player's order.
  ja: 優先権の前と解決の合間にルールエフェクトを行い、待機中の能力とオープンカードをターンプレイヤーから好きな順に1つずつプレイする。

# Playing
- id: play.from
  source: text
  en: A card is played onto the gate from the hand, the drive zone or the set zone.
  ja: カードは手札、ドライブゾーン、セットゾーンからゲートへプレイする。
- id: play.elsewhere
  source: text
  clause: 14-20
  en: >-
    Text that lets a card or ability be played from another zone adds that zone, and leaves its
    timing as it is.
  ja: 別の領域からもプレイできるというテキストは領域を増やすだけで、タイミングは変えない。
- id: play.timing
  source: ruling
  en: >-
    Units, fields and whatever has normal timing need one's own main phase and an empty gate. Other
    timings need priority and their occasion.
  ja: ユニット、フィールド、通常タイミングのものは自分のメインフェイズでゲートが空のときに使う。他は優先権と所定の機会が要る。
- id: play.mode_timing
  source: text
  clause: 14-4b-2a
  en: A card with no timing of its own goes by that of the mode chosen.
  ja: 使用タイミングのないカードは、選んだ選択肢のものに従う。
- id: play.instructed
  source: text
  clause: 14-4b-2b
  en: A card played by instruction ignores its modes' timing.
  ja: 指示によるプレイでは選択肢の使用タイミングを問わない。
- id: play.forbidden
  source: text
  clause: 15-37a
  en: >-
    What a ruler's rules, a card or a lack of targets forbids is not played, even by instruction.
  ja: ルーラーのルール、カード、対象不足でプレイできないものは、指示があってもプレイしない。
- id: play.cost
  source: text
  en: >-
    A card costs its level in energy, if its player's ruler has energy. A level below 0 costs
    nothing.
  ja: エナジーを持つルーラーは、カードのレベル分のエナジーを支払う。レベルが0未満なら支払わない。
- id: set.card
  source: ruling
  en: >-
    At normal timing an event may be set face down in an empty set zone. Its cost is paid when it is
    played.
  ja: 通常タイミングで、イベントを空いたセットゾーンに伏せられる。コストはプレイ時に払う。
- id: set.wait
  source: ruling
  en: A card can't be played on the turn it was set.
  ja: セットしたターンにはプレイできない。
- id: set.limit
  source: text
  en: A ruler may limit the cards set in a turn.
  ja: ルーラーによっては1ターンのセット枚数に上限がある。
- id: target.choose
  source: text
  clause: 14-4b-4
  en: Targets are chosen on play. With too few, it can't be played.
  ja: 対象はプレイ時に選び、足りなければプレイできない。
- id: target.late
  source: text
  clause: 14-4b-4c
  en: >-
    Targets that follow a "then" are chosen as the effect runs, and it can be played without any.
  ja: 「その後」「そうしたら」に続く対象は実行時に選び、いなくてもプレイできる。
- id: target.divide
  source: text
  clause: 15-10a
  en: Damage is divided when its targets are chosen.
  ja: 割り振りは対象を選ぶときに決める。
- id: target.gone
  source: ruling
  en: A target that has gone or no longer fits is left out, and the rest of the effect happens.
  ja: いなくなった対象や条件を外れた対象は除き、残りを実行する。

# Summoning and control
- id: summon.rights
  source: text
  clause: 15-17a-3
  en: >-
    A normal summon takes one from the summon rights, and can't take them below 0. Unlimited rights
    aren't used up.
  ja: 通常召喚は召喚権を1減らし、0未満にはできない。無制限なら減らない。
- id: summon.free
  source: text
  clause: 15-17a-3b
  en: A summon that uses no right leaves the rights alone, and can be made with none.
  ja: 召喚権を使わない召喚では召喚権は変わらず、0でも行える。
- id: summon.bonus
  source: text
  clause: 15-2c
  en: >-
    A bonus raises limited summon rights at once. When a static bonus ends they fall by as much, but
    not below 0.
  ja: 召喚権の加算はその場で反映する(無制限なら何もしない)。常時能力の加算が終われば同じだけ減るが、0で止まる。
- id: summon.zone
  source: ruling
  en: A unit's player names its attack or defence zone as it is played or brought in.
  ja: ユニットを出す攻撃ゾーンか守備ゾーンは、プレイ時または出すときに指定する。
- id: summon.replace
  source: ruling
  en: A unit already in that zone goes to the graveyard, and is not destroyed.
  ja: そのゾーンに元からいたユニットは墓地へ行く。破壊ではない。
- id: summon.defender
  source: ruling
  clause: 15-3a-2
  en: A defender is rested for as long as it is one, and is readied on moving to an attack zone.
  ja: 守備ゾーンのユニットは常にレストで、攻撃ゾーンへ移るとアクトする。
- id: summon.special
  source: ruling
  en: >-
    A unit that an effect puts into play is special summoned, for no cost or right, unless a card
    forbids that.
  ja: 効果でユニットを場に出すのは特殊召喚で、コストも召喚権も要らない。カードで禁止されることがある。
- id: entry.forbidden
  source: text
  clause: 15-38a
  en: >-
    A card that can't be put into play can't be played, and an instruction to put it there is
    skipped.
  ja: 場に出せないカードはプレイできず、出す指示も行わない。
- id: entry.returned
  source: text
  clause: 15-38a-3
  en: >-
    If it is on the gate already, it goes back where it came from. Its cost and summon right stay
    spent.
  ja: 既にゲートにあれば元の領域へ戻る。コストと召喚権は戻らない。
- id: control.gain
  source: text
  clause: 15-23a
  en: >-
    A card whose control is gained moves to that player's side with its souls. From within play,
    that is not entering.
  ja: コントロールを得たカードはソウルごとそのプレイヤーの場へ移る。場からの移動は場に出たことにならない。
- id: control.no_entry
  source: text
  clause: 15-23b-1
  en: A card taken from outside play that can't enter goes to its owner's graveyard.
  ja: 場の外からコントロールを得て場に出せないカードは、持ち主の墓地へ行く。
- id: control.soul
  source: text
  clause: 3-14d-4a
  en: You control an opponent's card that becomes a soul of yours.
  ja: 自分のソウルにした相手のカードは自分が支配する。
- id: soul.host
  source: ruling
  en: Souls lie face up, and go to their owners' graveyards when their card leaves play.
  ja: ソウルは表向きで、持ち手が場を離れると持ち主の墓地へ行く。
- id: level.over
  source: text
  clause: 12-8b
  en: >-
    While a side's units exceed its ruler's level cap, its player puts one of level 1 or more in the
    graveyard. That is not destruction.
  ja: 合計レベルが上限を超えている間、レベル1以上のユニットを1体ずつ墓地に置く。破壊ではない。
- id: level.newest
  source: text
  clause: 12-8b-1
  en: >-
    If a unit's entering caused the excess, the last to enter are spared, unless they alone exceed
    the cap.
  ja: 場に出たことで超えたなら最後に出たユニットは選べない。それだけで超える場合は選べる。
- id: level.any
  source: text
  clause: 12-8c
  en: If anything else caused it, the order of entry doesn't matter.
  ja: それ以外の理由で超えたなら、出た順番は関係ない。

# Equipping
- id: equip.pile
  source: text
  clause: 14-18a
  en: >-
    An equipped unit lies on its ruler in the defence zone, ready or rested as the ruler was. It is
    unit and ruler, can attack, never changes zone and lets no other card in.
  ja: 装着したユニットはルーラーに重ねて守備ゾーンに置き、向きを引き継ぐ。ユニットでもルーラーでもあり、攻撃でき、移動せず、他のカードを入れない。
- id: equip.damage
  source: ruling
  en: >-
    An attack on the pile, and damage to a unit, go on the unit card. Damage to the ruler is checked
    as usual.
  ja: 装着状態への攻撃とユニットへのダメージはユニットカードが受ける。ルーラーへのダメージは通常どおり判定する。
- id: equip.effects
  source: text
  clause: 14-18b-3a
  en: >-
    Effects on the pile other than damage apply to the unit card. We keep what binds the player on
    the ruler card.
  ja: 装着状態へのダメージ以外の効果はユニットカードが受ける。プレイヤーへの効果はルーラーカードに残すものとする。
- id: equip.souls
  source: text
  clause: 14-18b-3b
  en: Souls that the pile gains belong to the unit card.
  ja: 装着状態で得たソウルはユニットカードに付く。
- id: equip.ends
  source: text
  clause: 14-18b-3c
  en: When the equipment goes, the ruler gets none of its effects or souls.
  ja: 装着が解けても、その効果やソウルはルーラーに残らない。
- id: equip.attacking
  source: text
  clause: 14-18b-7b
  en: If the equipment goes during its attack, the ruler carries on attacking.
  ja: 攻撃中に装着が解けたら、ルーラーが攻撃を続ける。
- id: equip.ruler_abilities
  source: text
  clause: 14-18b-8
  en: >-
    Under equipment a ruler's abilities work, as do its rules and turn-start action. Its 貫通 uses the
    unit's STK.
  ja: 装着中もルーラーの能力、ルール、ターン開始時の行動は働く。貫通はユニットのSTKを使う。

# Attacks
- id: attack.steps
  source: ruling
  clause: 8-2a-1
  en: >-
    An attack has start, declaration, intercept, damage and end steps. A gate opens before the
    declaration, after it and before battle damage; elsewhere only if something goes on it.
  ja: 攻撃は開始、宣言、迎撃、ダメージ、終了の各ステップからなる。ゲート処理は宣言の前後と戦闘ダメージの前に行い、他は何かが置かれたときだけ行う。
- id: attack.first_turn
  source: text
  clause: 8-2a-2
  en: The match's first turn has one attack at most.
  ja: 先攻の最初のターンの攻撃は1回まで。
- id: attack.declare
  source: text
  clause: 8-4c
  en: >-
    The turn player attacks with a ready ruler or attack-zone unit, which rests, or else ends the
    attack phase.
  ja: アクト状態のルーラーか攻撃ゾーンのユニットをレストして攻撃するか、攻撃を終える。
- id: attack.target
  source: text
  clause: 8-4c-1
  en: The target is the front card of a line, or an empty line.
  ja: 攻撃目標はラインの最前のカードか、空のライン。
- id: attack.line
  source: ruling
  en: >-
    An attack is on a line, and hits whatever is at its front when battle damage is dealt. So if the
    defender has gone, the ruler is hit.
  ja: 攻撃はラインに対して行い、戦闘ダメージの時点で最前にあるカードに当たる。守備ユニットがいなくなればルーラーに当たる。
- id: attack.moved
  source: text
  clause: 8-4e-2
  en: An attacker stops attacking only if it leaves the turn player's side.
  ja: 攻撃しているカードは、ターンプレイヤーの場を離れたときだけ攻撃をやめる。
- id: attack.damage
  source: ruling
  en: >-
    An attacker deals its ATK to a unit or its STK to a ruler, and takes none back. A unit may
    attack on the turn it enters.
  ja: ユニットにはATK、ルーラーにはSTKのダメージを与え、反動はない。出たターンから攻撃できる。

# Damage and destruction
- id: damage.deal
  source: text
  en: >-
    Damage is dealt at once, in the course of the battle or effect. On a unit it adds up against HP.
  ja: ダメージは戦闘や効果の途中でただちに与える。ユニットのダメージは累積してHPと比べる。
- id: damage.timing
  source: text
  en: >-
    "When damage would be dealt" is when an attack is declared, just before battle damage, and when
    a card or ability that deals damage has been played.
  ja: 「ダメージが与えられる時」とは、攻撃宣言時、戦闘ダメージの直前、ダメージを与えるカードや能力のプレイ時。
- id: damage.reduce
  source: text
  en: All reductions waiting for the next damage are spent on it, even beyond need.
  ja: 次のダメージを待つ軽減は、余ってもすべてそのダメージに使う。
- id: damage.immune
  source: text
  clause: 15-27c
  en: A card that takes no damage, no battle damage or no effect damage gains none of that sort.
  ja: ダメージ(戦闘ダメージ、効果ダメージ)を受けないカードは、その種類ではダメージが増えない。
- id: damage.next
  source: text
  clause: 15-27c-4
  en: Not taking the next damage covers the next one in this turn only.
  ja: 「次の」ダメージを受けない効果は、このターンの次の1回に限る。
- id: damage.check
  source: ruling
  en: >-
    In system processing each point of a ruler's damage turns over the deck's top card, which goes
    to the damage zone unless it has CNT.
  ja: ルーラーのダメージ1点ごとにシステム処理でデッキの上をめくり、CNTがなければダメージゾーンに置く。
- id: destroy.condition
  source: text
  clause: 15-12b
  en: A unit is destroyed the moment its damage reaches its HP, or its HP is 0.
  ja: ダメージがHP以上になるかHPが0になった瞬間に、ユニットは破壊される。
- id: destroy.replaced
  source: text
  clause: 15-12d
  en: A card that stays in play by a replacement has still been destroyed.
  ja: 置換で場に残っても、破壊はされたものとする。

# Abilities and effects
- id: ability.activate
  source: text
  clause: 14-1a-1
  en: An activated ability is played by its controller at its timing.
  ja: 起動能力は支配者が所定のタイミングでプレイする。
- id: ability.cost
  source: text
  clause: 14-1a-1
  en: An ability's cost is paid in full as it is played.
  ja: 能力のコストはプレイ時に全額支払う。
- id: ability.trigger
  source: text
  clause: 14-1a-2
  en: An automatic ability that has triggered is played in the next system processing.
  ja: 誘発した自動能力は次のシステム処理でプレイする。
- id: ability.trigger_cost
  source: text
  clause: 14-10d-1
  en: If its cost isn't paid, it is not played and that triggering is spent.
  ja: そのコストを払わなければプレイせず、誘発は1回分消える。
- id: ability.level
  source: text
  clause: 14-1a-5
  en: An ability has the level of the card that it is printed on.
  ja: 能力のレベルは、それが書かれたカードのレベル。
- id: lasting.static
  source: text
  clause: 14-12b
  en: A card enters a zone already under the static abilities that apply there.
  ja: カードは、その領域に及ぶ常時能力の効果を受けた状態で置かれる。
- id: lasting.scope
  source: text
  clause: 14-13d
  en: >-
    A lasting effect of an event or of an automatic or activated ability reaches only what fitted
    when it resolved.
  ja: イベント、自動能力、起動能力の継続効果は、解決時に条件に合っていたものにだけ及ぶ。
- id: effect.resolve
  source: text
  clause: 14-1b
  en: An effect does what its text says, in order.
  ja: 効果はテキストの順に実行する。
- id: effect.draw
  source: text
  en: To draw is to take the top card of the deck into the hand.
  ja: 引くとは、デッキの上のカードを手札に加えること。
- id: effect.choose
  source: ruling
  en: Cards that aren't targets are chosen as the effect runs, as many as there are if too few.
  ja: 対象でないカードは実行時に選び、足りなければあるだけ選ぶ。
- id: effect.random
  source: ruling
  en: Each card that an effect picks at random is drawn by lot. A hand is shuffled first.
  ja: 効果がランダムに選ぶカードは、1枚ずつくじで決める。手札は先にシャッフルする。
- id: effect.static
  source: text
  clause: 14-1a-3
  en: A static ability applies for as long as it is in force.
  ja: 常時能力は有効な間ずっと適用される。
- id: effect.ruler
  source: text
  en: A ruler says what its player readies, draws or drives each turn.
  ja: 毎ターンのアクト、ドロー、ドライブはルーラーが定める。
- id: card.figures
  source: ruling
  clause: 15-2a
  en: A card's figures are those printed plus all modifiers, and at least 0.
  ja: 数値は印刷値にすべての増減を加えたもので、最低0。
- id: card.restriction
  source: ruling
  en: What a card forbids can't be done.
  ja: カードが禁じたことは行えない。

# What only some rulers do
- id: ruler.fixed_cost
  source: text
  en: A ruler may fix what every card costs, whatever its level.
  ja: ルーラーによっては、レベルに関係なくカードのコストが一定になる。
- id: ruler.energy_at_start
  source: text
  en: A ruler may have energy that only its turn-start action readies.
  ja: ルーラーによっては、エナジーをターン開始時の行動でしかアクトできない。
- id: ruler.pays
  source: text
  en: On the opponent's turn, a ruler that says so may be rested to pay 1 energy.
  ja: ルーラーによっては、相手のターンに自身をレストしてエナジー1を支払える。
- id: ruler.readies_at_end
  source: text
  en: A ruler that says so is readied at the end of its player's turn.
  ja: ルーラーによっては、自分のターンの終わりにアクトする。
- id: ruler.counter_from_hand
  source: ruling
  en: >-
    A ruler may let its player use one CNT from the hand on taking enough battle damage at once.
    That comes before the damage check, and the card goes to the graveyard.
  ja: ルーラーによっては、一度に所定の戦闘ダメージを受けたとき手札のCNTを1枚使える。ダメージ判定の前に使い、そのカードは墓地へ行く。

# Keywords
- id: keyword.duplicate
  source: text
  clause: 16-1b
  en: A card doesn't gain a keyword skill identical to one that it has.
  ja: 既に持つものと全く同じキーワードスキルは得ない。
- id: keyword.overdrive
  source: text
  clause: 16-2a
  en: OD may be used when the driven card is revealed. It is static, so it doesn't use the gate.
  ja: ODはドライブしたカードを公開したときに使える。常時能力なのでゲートを使わない。
- id: keyword.touchdown
  source: text
  clause: 16-3a
  en: TD triggers when the card, played from the hand, resolves and enters play.
  ja: TDは、手札からプレイされて解決し場に出たときに誘発する。
- id: keyword.counter
  source: text
  clause: 16-4a
  en: >-
    CNT may be used, without the gate, when a damage check turns the card over. Used or not, the
    card then goes to the graveyard.
  ja: CNTはダメージ判定でめくれたときゲートを介さず使える。使わなくてもその後は墓地へ行く。
- id: keyword.retaliate
  source: text
  clause: 16-8a-1
  en: >-
    反撃: at the end of the damage step, an attacked unit still in play deals its ATK to the attacking
    unit, as battle damage.
  ja: 反撃:ダメージステップ終了時、攻撃されて場に残っていれば、攻撃ユニットにATK分の戦闘ダメージを与える。
- id: keyword.open_card
  source: text
  clause: 16-15b-1
  en: >-
    オープンカード: from the hand or drive zone it must be played in the next system processing, paying as
    much as can be paid.
  ja: オープンカード:手札かドライブゾーンにあれば次のシステム処理でプレイし、コストは払えるだけ払う。
- id: keyword.equip
  source: text
  clause: 16-24
  en: >-
    装着: a unit that meets its condition may be laid on its ruler, for no energy and no summon right.
  ja: 装着:条件を満たせば、エナジーも召喚権も使わずルーラーに重ねられる。
- id: keyword.pierce
  source: ruling
  en: >-
    貫通: if the attack destroyed a defender, the attacker deals its STK to the ruler at the end of
    the damage step, as battle damage.
  ja: 貫通:攻撃で守備ユニットを破壊したら、ダメージステップ終了時にルーラーへSTK分の戦闘ダメージを与える。
- id: keyword.intercept
  source: text
  en: >-
    迎撃: an attacked unit, in any zone, deals its ATK to the attacking unit in the intercept step, as
    battle damage.
  ja: 迎撃:どのゾーンでも、攻撃されたら迎撃ステップに攻撃ユニットへATK分の戦闘ダメージを与える。
- id: keyword.vigilance
  source: text
  en: >-
    警戒: as its player's attack phase ends, it may move to an empty defence zone.
  ja: 警戒:自分のアタックフェイズの終わりに、空の守備ゾーンへ移れる。
- id: keyword.double_attack
  source: ruling
  en: "2回攻撃: once a turn, it is readied when its attack ends."
  ja: 2回攻撃:各ターン1回、攻撃の終了時にアクトする。
- id: keyword.soulguard
  source: text
  en: >-
    ソウルガード: when it would leave play, it may give up a soul to stay. Its damage and the turn's
    effects on it then end. We except making way for another unit.
  ja: ソウルガード:場を離れるとき、ソウル1枚を墓地に置けば場に残れる。ダメージとこのターンの効果は消える。他のユニットと入れ替わる場合は除くものとする。
- id: keyword.defence_summon
  source: ruling
  en: "防衛召喚: on the opponent's turn it may be normal summoned at instant timing."
  ja: 防衛召喚:相手のターンに即時のタイミングで通常召喚できる。
