title: {en: Burn of Highlander, ja: バーン・オブ・ハイランダー}
credit: From chapter 19 of a web novel published on NOVEL DAYS. The game is its author's.
move_cap: 1000
decision_seconds: 60
card_origin: published

options:
  life:
    label: {en: Starting life, ja: 初期ライフ}
    default: 10
    minimum: 1
    maximum: 1000000
  first:
    label: {en: First player, ja: 先攻}
    default: lot
    choices: [lot, a, b]

zones:
  hand: {label: {en: hand, ja: 手札}, per_seat: true, faces: owner, ordered: false}
  deck: {label: {en: deck, ja: 山札}, faces: nobody}
  removed: {label: {en: removed cards, ja: 除外}, ordered: false}
  chain: {label: {en: chain, ja: チェーン}}

board:
  middle:
    - [chain]
    - [deck, removed]
  side:
    - [hand]
  draw: {chain: sequence, deck: count}

values:
  turn: {label: {en: turn player, ja: ターンプレイヤー}, type: seat}
  life: {label: {en: life, ja: ライフ}, type: number, per_seat: true, minimum: 1}
  phase: {label: {en: phase, ja: フェイズ}, type: word, choices: [draw, main, end], detail: true}
  priority: {label: {en: player to act, ja: 行動する人}, type: seat, detail: true, quiet: true}
  passed: {label: {en: last move was a pass, ja: 直前がパス}, type: flag, detail: true, quiet: true}

marks:
  player: {label: {en: played by, ja: 出した人}, type: seat, detail: true}
  target: {label: {en: target, ja: 対象}, type: card, detail: true}
  negated: {label: {en: negated, ja: 無効}, type: flag, detail: true}
  changed: {label: {en: changed to a life loss of, ja: 書き換え後のライフ減少}, type: number, detail: true}

moves:
  pass: {label: {en: Pass, ja: パス}}
  play: {label: {en: "Play {card}", ja: "{card}を出す"}, slots: [card, target], plays: true}
  choose: {label: {en: Choose cards, ja: カードを選ぶ}, slots: [cards]}

terms:
  # Decisions
  act: {en: Play a card or pass, ja: カードを出すかパス}
  choice: {en: "Choose for {card}", ja: "{card}の選択"}
  # Slots
  card: {en: card, ja: カード}
  target: {en: target, ja: 対象}
  cards: {en: cards, ja: カード}
  # Phases
  draw: {en: draw, ja: ドロー}
  main: {en: main, ja: メイン}
  end: {en: end, ja: エンド}
  # Announcements
  chain_resolves: {en: The chain resolves, ja: チェーンを解決する}
  resolves: {en: "{card} resolves", ja: "{card}を解決する"}
  does_nothing: {en: "{card} does nothing", ja: "{card}は何もしない"}
  nothing_to_draw: {en: "{seat} has nothing to draw", ja: "{seat}は引くカードがない"}
  main_phase_over: {en: Both pass on an empty chain, ja: チェーンが空のまま両者がパス}
  out_of_life: {en: "{seat} has no life left", ja: "{seat}のライフが尽きた"}
