title: {en: The 3×3 grid game, ja: 3×3マスのカードゲーム}
credit: From a designer's unsigned notes of 2011, which have no title and no cards. All cards are ours.
move_cap: 20000

deck_sections:
  main: {en: Deck, ja: デッキ}

options:
  first:
    label: {en: First player, ja: 先攻}
    default: lot
    choices: [lot, a, b]
  opening_hand:
    label: {en: Opening hand and first maximum, ja: 初期手札と最初の最大手札枚数}
    default: 5
    minimum: 4
    maximum: 5
  continue:
    label: {en: Discards that a continue reshuffles, ja: コンテニューで切り直す捨て札}
    default: all
    choices: [all, paid]
  combat:
    label: {en: Who strikes in an attack, ja: 攻撃のダメージの与え方}
    default: one_way
    choices: [one_way, by_speed]
  turn_limit:
    label: {en: Turns before a draw, ja: 引き分けになるまでのターン数}
    default: 200
    minimum: 1
    maximum: 1000

zones:
  nw: {label: {en: north-west, ja: 左上}}
  north: {label: {en: north, ja: 上}}
  ne: {label: {en: north-east, ja: 右上}}
  west: {label: {en: west, ja: 左}}
  centre: {label: {en: centre, ja: 中央}}
  east: {label: {en: east, ja: 右}}
  sw: {label: {en: south-west, ja: 左下}}
  south: {label: {en: south, ja: 下}}
  se: {label: {en: south-east, ja: 右下}}
  chain: {label: {en: chain, ja: 解決待ち}}
  deck: {label: {en: deck, ja: 山札}, per_seat: true, faces: nobody}
  hand: {label: {en: hand, ja: 手札}, per_seat: true, faces: owner, ordered: false}
  equipment: {label: {en: equipped Options, ja: 装備中のオプション}, per_seat: true, ordered: false}
  discards: {label: {en: discards, ja: 捨て山}, per_seat: true, ordered: false}
  removed: {label: {en: removed cards, ja: 除外}, per_seat: true, ordered: false}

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

values:
  turn: {label: {en: turn player, ja: ターンプレイヤー}, type: seat}
  turn_number: {label: {en: turn, ja: ターン数}, type: number, minimum: 1}
  phase: {label: {en: phase, ja: フェイズ}, type: word, choices: [start, play, end]}
  max_hand: {label: {en: maximum hand, ja: 最大手札枚数}, type: number, per_seat: true, minimum: 0}
  reload_to: {label: {en: maximum hand with units' abilities, ja: 能力込みの最大手札枚数}, type: number, per_seat: true, detail: true}
  priority: {label: {en: priority, ja: 優先権}, type: seat, quiet: true}
  passed: {label: {en: last move was a pass, ja: 直前がパス}, type: flag, detail: true, quiet: true}
  waiting_effects: {label: {en: waiting effects, ja: 待機中の効果}, type: list, detail: true, quiet: true}

marks:
  exhausted: {label: {en: exhausted, ja: 消耗}, type: flag}
  damage: {label: {en: damage, ja: ダメージ}, type: number, minimum: 0}
  power: {label: {en: power, ja: 力}, type: number}
  wit: {label: {en: wit, ja: 知}, type: number}
  speed: {label: {en: speed, ja: 速}, type: number}
  toughness: {label: {en: toughness, ja: 体}, type: number}
  moved: {label: {en: moved this turn, ja: このターンに移動済み}, type: flag}
  attacked: {label: {en: attacked this turn, ja: このターンに攻撃済み}, type: flag}
  made: {label: {en: made resources this turn, ja: このターンにリソース生成済み}, type: flag}
  used: {label: {en: abilities played this turn, ja: このターンにプレイ済みの能力}, type: list, detail: true}
  paid: {label: {en: paid as a cost, ja: コストとして捨てた}, type: flag}
  square:
    label: {en: square, ja: マス}
    type: word
    choices: [nw, north, ne, west, centre, east, sw, south, se]
  action: {label: {en: action, ja: 行動}, type: word, choices: [set, extend, move, attack, play]}
  ability: {label: {en: ability, ja: 能力}, type: number, minimum: 1}
  source: {label: {en: of, ja: 発生源}, type: card, detail: true, quiet: true}
  target: {label: {en: target, ja: 対象}, type: card}
  modifiers: {label: {en: static effects, ja: 継続的な効果}, type: list, detail: true}
  lasting: {label: {en: effects this turn, ja: このターンの効果}, type: list, detail: true}

moves:
  pass: {label: {en: Pass, ja: パス}}
  set: {label: {en: "Set {card}", ja: "{card}をセット"}, slots: [card, square, target, pay], plays: true}
  extend: {label: {en: "Set {card} as an Extend", ja: "{card}をエクステンドとしてセット"}, slots: [card, target, pay], plays: true}
  move: {label: {en: "Move {card}", ja: "{card}を移動"}, slots: [card, square, pay]}
  attack: {label: {en: "Attack with {card}", ja: "{card}で攻撃"}, slots: [card, target]}
  play:
    label: {en: "Play ability {ability} of {card}", ja: "{card}の能力{ability}をプレイ"}
    slots: [card, ability, target, pay, extend]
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
  choice: {en: "Choose for {card}", ja: "{card}の選択"}
  shift: {en: "Choose where {card} goes", ja: "{card}の行き先を選ぶ"}
  # Slots
  card: {en: card, ja: カード}
  cards: {en: cards, ja: カード}
  square: {en: square, ja: マス}
  target: {en: target, ja: 対象}
  pay: {en: payment, ja: 支払い}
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
