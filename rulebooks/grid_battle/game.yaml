title: {en: The 3×3 grid game, ja: 3×3マスのカードゲーム}
credit: From a designer's unsigned notes of 2011, which have no title and no cards. All cards are ours.
move_cap: 20000

deck_sections:
  main: {en: Deck, ja: デッキ}

board:
  middle:
    - [nw, north, ne]
    - [west, centre, east]
    - [sw, south, se]
    - [chain]
  side:
    - [hand, equipment, deck, discards, removed]
  draw:
    {nw: stack, north: stack, ne: stack, west: stack, centre: stack, east: stack,
     sw: stack, south: stack, se: stack,
     chain: sequence, deck: count, discards: count, removed: count}
  sideways: [exhausted]

moves:
  pass: {label: {en: Pass, ja: パス}}
  set: {label: {en: "Set {card}", ja: "{card}をセット"}, slots: [card, square, target, pay], plays: true}
  extend: {label: {en: "Set {card} as an Extend", ja: "{card}をエクステンドとしてセット"}, slots: [card, target, pay], plays: true}
  move: {label: {en: "Move {card}", ja: "{card}を移動"}, slots: [card, square, pay]}
  attack: {label: {en: "Attack with {card}", ja: "{card}で攻撃"}, slots: [card, target]}
  play:
    label: {en: "Play ability {ability} of {card}", ja: "{card}の能力{ability}をプレイ"}
    slots: [card, ability, target, pay, extend]
  discard: {label: {en: "Discard {card} for resources", ja: "{card}を捨ててリソースを得る"}, slots: [card, colours]}
  reorder: {label: {en: "Discard an Extend, and make {card} the main card", ja: "エクステンドを捨て、{card}をメインカードにする"}, slots: [card, cards]}
  pay: {label: {en: Pay the upkeep, ja: アップキープコストを支払う}, slots: [pay]}
  resolve: {label: {en: "Resolve the effect of {card}", ja: "{card}の効果を処理"}, slots: [card, effect]}
  choose: {label: {en: Choose cards, ja: カードを選ぶ}, slots: [cards]}
  place: {label: {en: Choose a square, ja: マスを選ぶ}, slots: [square]}

terms:
  # Decisions
  act: {en: "Act, or pass to end the turn", ja: 行動するか、パスしてターンを終える}
  respond: {en: Respond or pass, ja: 対応するかパス}
  upkeep: {en: "Pay the upkeep of {card}, or pass", ja: "{card}のアップキープコストを支払うかパス"}
  give_up_extend: {en: "Choose an Extend of {card} to discard", ja: "{card}の捨てるエクステンドを選ぶ"}
  order_effects: {en: Choose the effect to resolve next, ja: 次に処理する効果を選ぶ}
  choice: {en: "Carry out the effect of {card}", ja: "{card}の効果を処理する"}
  shift: {en: "Choose where {card} goes", ja: "{card}の行き先を選ぶ"}
  # Slots
  card: {en: card, ja: カード}
  cards: {en: cards, ja: カード}
  square: {en: square, ja: マス}
  target: {en: target, ja: 対象}
  pay: {en: payment, ja: 支払い}
  colours: {en: colours, ja: 色}
  ability: {en: ability, ja: 能力}
  extend: {en: Extend, ja: エクステンド}
  effect: {en: effect, ja: 効果}
  # Choices
  start: {en: start, ja: スタート}
  play: {en: play, ja: プレイ}
  end: {en: end, ja: エンド}
  set: {en: set, ja: セット}
  move: {en: move, ja: 移動}
  attack: {en: attack, ja: 攻撃}
  nw: {en: north-west, ja: 左上}
  north: {en: north, ja: 上}
  ne: {en: north-east, ja: 右上}
  west: {en: west, ja: 左}
  centre: {en: centre, ja: 中央}
  east: {en: east, ja: 右}
  sw: {en: south-west, ja: 左下}
  south: {en: south, ja: 下}
  se: {en: south-east, ja: 右下}
  white: {en: white, ja: 白}
  red: {en: red, ja: 赤}
  blue: {en: blue, ja: 青}
  green: {en: green, ja: 緑}
  black: {en: black, ja: 黒}
  # Modifiers
  power: {en: 力, ja: 力}
  wit: {en: 知, ja: 知}
  speed: {en: 速, ja: 速}
  toughness: {en: 体, ja: 体}
  move_discount: {en: move cost reduction, ja: 移動コスト軽減}
  makes: {en: makes resources, ja: リソース生成}
  max_hand: {en: maximum hand, ja: 最大手札枚数}
  wins: {en: meets a win condition, ja: 勝利条件を満たす}
  no_move: {en: can't move, ja: 移動できない}
  no_attack: {en: can't attack, ja: 攻撃できない}
  turn: {en: this turn, ja: このターン}
  # Announcements
  meets_condition: {en: "{seat} meets a win condition", ja: "{seat}は勝利条件を満たしている"}
  stays_exhausted: {en: "{card} stays exhausted", ja: "{card}は消耗状態のまま"}
  responds: {en: "{seat} responds", ja: "{seat}が対応する"}
  resolves: {en: "{card} resolves", ja: "{card}を解決する"}
  fails: {en: "{card} has lost its aim, and does nothing", ja: "{card}は対象を失い、何もしない"}
  forbidden: {en: "{card} is now forbidden to do that, and does nothing", ja: "{card}はその行動を禁じられ、何もしない"}
  reduced: {en: "{card} reduces the cost by {number}", ja: "{card}がコストを{number}軽減する"}
  surplus: {en: "A surplus of {number} is lost", ja: "余ったリソース{number}は失われる"}
  buried: {en: "{card} becomes an Extend", ja: "{card}はエクステンドカードになる"}
  saved: {en: "{card} would leave the board, but has an Extend", ja: "{card}は場を離れる代わりにエクステンドを失う"}
  nothing_to_draw: {en: "{seat} can't draw enough", ja: "{seat}は引くカードが足りない"}
  # What a choice is for
  one.card: {en: a card, ja: カード}
  many.card: {en: cards, ja: カード}
  one.unit: {en: a unit, ja: ユニット}
  many.unit: {en: units, ja: ユニット}
  choose.destroy: {en: "Choose {what} to destroy", ja: "破壊する{what}を選ぶ"}
  choose.damage: {en: "Choose {what} to damage", ja: "ダメージを与える{what}を選ぶ"}
  choose.modify: {en: "Choose {what} to be affected", ja: "効果を受ける{what}を選ぶ"}
  choose.move.hand: {en: "Choose {what} to put into the hand", ja: "手札に加える{what}を選ぶ"}
  choose.move.discards: {en: "Choose {what} to discard", ja: "捨て山に置く{what}を選ぶ"}
  choose.move.removed: {en: "Choose {what} to remove", ja: "除外する{what}を選ぶ"}
  choose.heal: {en: "Choose {what} to heal", ja: "回復する{what}を選ぶ"}
  choose.ready: {en: "Choose {what} to ready", ja: "再起させる{what}を選ぶ"}
  choose.exhaust: {en: "Choose {what} to exhaust", ja: "消耗させる{what}を選ぶ"}
  choose.shift: {en: "Choose {what} to move to the next square", ja: "隣のマスに動かす{what}を選ぶ"}
  choose.counter: {en: "Choose {what} to counter", ja: "打ち消す{what}を選ぶ"}
  choose.order: {en: Put these cards in order, ja: カードの順番を決める}
  choose.extend: {en: Choose an Extend to discard, ja: 捨てるエクステンドを選ぶ}
  # A move with no picks
  choose.none: {en: Choose no card, ja: カードを選ばない}
  # Modifiers that have an amount
  word.discount: {en: "costs {number} less to set", ja: "セットコスト{number}軽減"}
  word.move_discount: {en: "costs {number} less to move", ja: "移動コスト{number}軽減"}
  word.makes: {en: "makes {number} a turn in resources", ja: "毎ターンリソース{number}生成"}
  word.max_hand: {en: "maximum hand {change}", ja: "最大手札枚数{change}"}
  word.power: {en: power, ja: 力}
  word.wit: {en: wit, ja: 知}
  word.speed: {en: speed, ja: 速}
  word.toughness: {en: toughness, ja: 体}
  # What is printed on a card
  printed.type: {en: type, ja: 種類}
  printed.colour: {en: colour, ja: 色}
  printed.cost: {en: cost, ja: コスト}
  printed.power: {en: power 力, ja: 力}
  printed.wit: {en: wit 知, ja: 知}
  printed.speed: {en: speed 速, ja: 速}
  printed.toughness: {en: toughness 体, ja: 体}
  printed.subtypes: {en: subtype, ja: 種族}
  printed.unique: {en: unique, ja: ユニーク}
  word.any: {en: any colour, ja: 任意の色}
  word.building: {en: building, ja: 建物}
  word.character: {en: character, ja: キャラクター}
  word.option: {en: Option, ja: オプション}
  word.spell: {en: spell, ja: スペル}
  # Reminder text
  reminder.rally:
    en: "Rally: pay this cost to ready the unit while it is exhausted."
    ja: "再起:このコストを支払うと、消耗状態のこのユニットが回復する。"
  reminder.upkeep:
    en: "Upkeep: pay this cost at the end of your start phase, or discard the card."
    ja: "アップキープ:自分のスタートフェイズの最後にこのコストを支払う。支払わなければ捨てる。"
  reminder.unique:
    en: "Unique: it stacks with your unit of the same name, as the main card or as an Extend."
    ja: "ユニーク:同名の自分のユニットがあれば、メインカードかエクステンドとして重ねる。"
  reminder.extend:
    en: "Extend: a card set under a unit for its Extend cost. A unit that would leave the board loses an Extend instead."
    ja: "エクステンド:エクステンドコストでユニットの下に重ねるカード。ユニットは場を離れる代わりにエクステンドを1枚失う。"
