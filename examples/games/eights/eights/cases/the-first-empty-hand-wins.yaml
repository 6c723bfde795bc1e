title: A card of the same rank empties a hand, and wins
rulebook: eights
position:
  pile: [5H]
  stock: [KD]
  a: {hand: [2C]}
  b: {hand: [5S]}
  c: {hand: [9D]}
moves:
  - a: draw
  - b: {play: 5S}
expect:
  refusal: null
  winner: b
  position: {a: {hand: [2C, KD]}}
  cites: [draw, win]
