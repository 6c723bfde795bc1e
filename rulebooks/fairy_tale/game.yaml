title: {en: The fairy-tale card game, ja: おとぎの国のカードゲーム}
credit: >-
  From the rules page of the web novel おとぎの国のクソデッキ, by 模範的セルフィア市民. Four cards are
  the novel's; all others are ours.
move_cap: 5000

deck_sections:
  main: {en: Main deck, ja: メインデッキ}
  world: {en: World, ja: ワールド}
  exceeds: {en: Exceeds, ja: エクシード}

board:
  middle:
    - [stack]
  side:
    - [field]
    - [world, factors]
    - [hand, exceeds, liberated, deck, graveyard]
  draw: {stack: sequence, exceeds: count, deck: count, graveyard: count}
  sideways: [asleep]

moves:
  pass: {label: {en: Pass, ja: パス}}
  draw: {label: {en: Draw, ja: ドロー}, slots: [count]}
  factor: {label: {en: "Make {card} a Factor", ja: "{card}をファクターにする"}, slots: [card]}
  play: {label: {en: "Play {card}", ja: "{card}をプレイ"}, slots: [card, mode, target, pay], plays: true}
  activate:
    label: {en: "Activate {card}", ja: "{card}の能力を起動"}
    slots: [card, ability, mode, target, pay, sleep]
  liberate: {label: {en: "Liberate {card}", ja: "{card}をリベレーション"}, slots: [card, mode, target], plays: true}
  stack: {label: {en: "Put the trigger of {card} on the stack", ja: "{card}の誘発をスタックに置く"}, slots: [card, effect]}
  attack: {label: {en: Attack, ja: 攻撃する}, slots: [attackers]}
  block: {label: {en: Block, ja: ブロックする}, slots: [blocks]}
  divide: {label: {en: "Divide the damage of {card}", ja: "{card}のダメージを割り振る"}, slots: [points]}
  choose: {label: {en: Choose cards, ja: カードを選ぶ}, slots: [cards, mode]}

terms:
  # Decisions
  how_many: {en: Choose how many cards to draw, ja: 引く枚数を選ぶ}
  act: {en: Act or pass, ja: 行動するかパス}
  declare_attack: {en: Declare attackers, ja: 攻撃するユニットを宣言}
  declare_block: {en: Declare blockers, ja: ブロックを宣言}
  divide_damage: {en: "Divide the damage of {card}", ja: "{card}のダメージを割り振る"}
  order_effects: {en: Choose the trigger to put on the stack next, ja: 次にスタックに置く誘発を選ぶ}
  aim: {en: "Choose targets for {card}", ja: "{card}の対象を選ぶ"}
  pick_mode: {en: "Choose a mode for {card}", ja: "{card}のモードを選ぶ"}
  choice: {en: "Carry out the effect of {card}", ja: "{card}の効果を処理する"}
  discard: {en: Discard down to seven cards, ja: 手札を7枚まで捨てる}
  rebirth: {en: "Liberate with 再誕, or pass and lose", ja: 再誕を使うか、パスして敗北する}
  # Slots
  card: {en: card, ja: カード}
  cards: {en: cards, ja: カード}
  count: {en: count, ja: 枚数}
  ability: {en: ability, ja: 能力}
  mode: {en: mode, ja: モード}
  effect: {en: trigger, ja: 誘発}
  target: {en: target, ja: 対象}
  pay: {en: payment, ja: 支払い}
  sleep: {en: cards to put to sleep, ja: スリープにするカード}
  attackers: {en: attackers, ja: 攻撃ユニット}
  blocks: {en: blocks, ja: ブロック}
  points: {en: points of damage, ja: ダメージの割り振り}
  # Choices
  start: {en: start of turn, ja: ターン開始}
  draw: {en: draw, ja: ドロー}
  build: {en: build, ja: ビルド}
  attack: {en: attack, ja: 攻撃}
  block: {en: block, ja: ブロック}
  second_build: {en: second build, ja: 2度目のビルド}
  end: {en: end of turn, ja: ターン終了}
  white: {en: white, ja: 白}
  blue: {en: blue, ja: 青}
  black: {en: black, ja: 黒}
  red: {en: red, ja: 赤}
  green: {en: green, ja: 緑}
  # Modifiers
  power: {en: power, ja: パワー}
  toughness: {en: toughness, ja: タフネス}
  guard: {en: 警護 (guard), ja: 警護}
  haste: {en: 速攻 (haste), ja: 速攻}
  no_attack: {en: can't attack, ja: 攻撃できない}
  no_block: {en: can't block, ja: ブロックできない}
  deals_no_damage: {en: deals no damage, ja: 与えるダメージを軽減}
  turn: {en: this turn, ja: このターン}
  # Announcements
  resolves: {en: "{card} resolves", ja: "{card}を解決する"}
  quick: {en: "{card} is played with クイック", ja: "{card}をクイックでプレイ"}
  again: {en: "{card} is activated again", ja: "{card}を繰り返し起動"}
  activates: {en: "{seat} activates {card}", ja: "{seat}が{card}を起動"}
  places_factor: {en: "{seat} places a Factor, and keeps priority", ja: "{seat}がファクターを置き、優先権を持ち続ける"}
  enters_asleep: {en: "{card} is multicolour", ja: "{card}は多色"}
  target_gone: {en: "A target of {card} is gone", ja: "{card}の対象がなくなった"}
  no_target: {en: "{card} has no target", ja: "{card}の対象がない"}
  already_there: {en: "{card} is already on the field", ja: "{card}はすでに場にある"}
  stays_active: {en: "{card} stays active", ja: "{card}はアクティブのまま"}
  attacks_at_once: {en: "{card} attacks in the turn it entered", ja: "{card}は出たターンに攻撃する"}
  no_blockers_left: {en: "The blockers of {card} have left", ja: "{card}をブロックしたユニットはもういない"}
  prevented: {en: "{number} damage from {card} is prevented", ja: "{card}の{number}ダメージを軽減"}
  out_of_life: {en: "{seat} has no life left", ja: "{seat}のライフが尽きた"}
  nothing_to_draw: {en: "{seat} can't draw enough", ja: "{seat}は山札が足りない"}
  # What a choice is for
  one.card: {en: a card, ja: カード}
  many.card: {en: cards, ja: カード}
  one.unit: {en: a unit, ja: ユニット}
  many.unit: {en: units, ja: ユニット}
  choose.destroy: {en: "Choose {what} to destroy", ja: "破壊する{what}を選ぶ"}
  choose.damage: {en: "Choose {what} to damage", ja: "ダメージを与える{what}を選ぶ"}
  choose.modify: {en: "Choose {what} to be affected", ja: "効果を受ける{what}を選ぶ"}
  choose.move.hand: {en: "Choose {what} to put into the hand", ja: "手札に加える{what}を選ぶ"}
  choose.move.graveyard: {en: "Choose {what} to put into the graveyard", ja: "墓地に置く{what}を選ぶ"}
  choose.move.deck_bottom: {en: "Choose {what} to put on the bottom of the deck", ja: "山札の下に置く{what}を選ぶ"}
  choose.move.field: {en: "Choose {what} to put onto the field", ja: "場に出す{what}を選ぶ"}
  choose.move.factor: {en: "Choose {what} to make a Factor", ja: "ファクターにする{what}を選ぶ"}
  choose.move.active_factor: {en: "Choose {what} to make an active Factor", ja: "アクティブでファクターにする{what}を選ぶ"}
  choose.move.asleep_factor: {en: "Choose {what} to make a sleeping Factor", ja: "スリープでファクターにする{what}を選ぶ"}
  choose.sleep: {en: "Choose {what} to put to sleep", ja: "スリープにする{what}を選ぶ"}
  choose.wake: {en: "Choose {what} to wake", ja: "アクティブにする{what}を選ぶ"}
  choose.discard: {en: "Choose {what} to discard", ja: "捨てる{what}を選ぶ"}
  choose.targets: {en: Choose the targets, ja: 対象を選ぶ}
  choose.mode: {en: "Choose mode {mode}", ja: "モード{mode}を選ぶ"}
  choose.order: {en: Put these cards in order, ja: カードの順番を決める}
  "{move} ({ability})": {en: "{move}, ability {ability}", ja: "{move}(能力{ability})"}
  "{move} ({mode})": {en: "{move}, mode {mode}", ja: "{move}(モード{mode})"}
  "{move} ({ability}.{mode})": {en: "{move}, ability {ability}, mode {mode}", ja: "{move}(能力{ability}、モード{mode})"}
  # A move with no picks
  attack.none: {en: Declare no attackers, ja: 攻撃しない}
  choose.none: {en: Choose no card, ja: カードを選ばない}
  block.none: {en: Declare no blockers, ja: ブロックしない}
  # What is printed on a card
  printed.type: {en: type, ja: タイプ}
  printed.world: {en: World, ja: ワールド}
  printed.colours: {en: colour, ja: 色}
  printed.cost: {en: cost, ja: コスト}
  printed.factors: {en: Factors needed, ja: 必要ファクター数}
  printed.power: {en: power, ja: パワー}
  printed.toughness: {en: toughness, ja: タフネス}
  printed.subtypes: {en: subtype, ja: サブタイプ}
  printed.character: {en: character, ja: キャラクター}
  printed.legend: {en: legend, ja: レジェンド}
  printed.token: {en: token, ja: トークン}
  word.action: {en: action, ja: アクション}
  word.exceed: {en: Exceed, ja: エクシード}
  word.link: {en: link, ja: リンク}
  word.order: {en: order, ja: オーダー}
  word.relic: {en: relic, ja: レリック}
  word.unit: {en: unit, ja: ユニット}
  word.fableune: {en: Fableune, ja: フェイブルーン}
  word.ignaria: {en: Ignaria, ja: イグナリア}
  # Reminder text, for the keywords that have no `keyword.` rule
  reminder.quick: {en: "クイック (quick): you may play it whenever you have priority.", ja: "クイック:優先権があればいつでもプレイできる。"}
  reminder.at_will: {en: "随意 (at will): you may activate it more than once a turn.", ja: "随意:1ターンに何度でも起動できる。"}
  reminder.rebirth:
    en: "再誕 (rebirth): liberate it only at 0 life or less, before you would lose."
    ja: "再誕:ライフが0以下のとき、敗北する前にだけ使える。"
  reminder.legend: {en: "Legend: your field can't hold two legend units of one name.", ja: "レジェンド:同名のレジェンドユニットは自分の場に1体まで。"}
