title: {en: High Cards, ja: ハイカード}
credit: Made up for the tests.
moves:
  play: {label: {en: "Play {card}", ja: "{card}を出す"}, slots: [card], plays: true}
terms:
  play: {en: Play a card., ja: カードを1枚出す。}
