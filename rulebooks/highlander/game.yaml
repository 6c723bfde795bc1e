title: {en: Burn of Highlander, ja: バーン・オブ・ハイランダー}
credit: From chapter 19 of a web novel published on NOVEL DAYS. The game is its author's.
move_cap: 1000
decision_seconds: 60
card_origin: published

board:
  middle:
    - [chain]
    - [deck, removed]
  side:
    - [hand]
  draw: {chain: sequence, deck: count}

moves:
  pass: {label: {en: Pass, ja: パス}}
  play: {label: {en: "Play {card}", ja: "{card}を出す"}, slots: [card, target], plays: true}
  choose: {label: {en: Choose cards, ja: カードを選ぶ}, slots: [cards]}

terms:
  # Decisions
  act: {en: Play a card or pass, ja: カードを出すかパス}
  choice: {en: "Carry out the effect of {card}", ja: "{card}の効果を処理する"}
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
  # What a choice is for
  one.card: {en: a card, ja: カード}
  many.card: {en: cards, ja: カード}
  choose.move.hand: {en: "Choose {what} to put into the hand", ja: "手札に加える{what}を選ぶ"}
  choose.move.deck_bottom: {en: "Choose {what} to put on the bottom of the deck", ja: "山札の下に置く{what}を選ぶ"}
  choose.move.removed: {en: "Choose {what} to remove", ja: "除外する{what}を選ぶ"}
  choose.negate: {en: "Choose {what} to negate", ja: "無効にする{what}を選ぶ"}
  choose.change: {en: "Choose {what} to rewrite", ja: "書き換える{what}を選ぶ"}
  choose.reduce: {en: "Choose {what} to weaken", ja: "ダメージを減らす{what}を選ぶ"}
  choose.order: {en: Put these cards in order, ja: カードの順番を決める}
  # A move with no picks
  choose.none: {en: Choose no card, ja: カードを選ばない}
  # What is printed on a card
  printed.tags: {en: sort, ja: 種別}
  word.damage: {en: damage, ja: ダメージ}
  word.defence: {en: defence, ja: 防御}
  word.healing: {en: healing, ja: 回復}
