title: {en: High Cards, ja: ハイカード}
credit: Made up for the tests.
fewest_seats: 2
most_seats: 6
zones:
  hand: {label: {en: hand, ja: 手札}, per_seat: true, faces: owner, ordered: false}
  stock: {label: {en: stock, ja: 山札}, faces: nobody}
  pile: {label: {en: pile, ja: 場}}
values:
  turn: {label: {en: turn player, ja: 手番}, type: seat}
  total: {label: {en: total, ja: 合計}, type: number, per_seat: true}
moves:
  play: {label: {en: "Play {card}", ja: "{card}を出す"}, slots: [card], plays: true}
terms:
  play: {en: Play a card., ja: カードを1枚出す。}
