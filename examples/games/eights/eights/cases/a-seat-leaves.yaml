title: A seat that concedes leaves its hand in the stock, and the rest play on
rulebook: eights
position:
  pile: [5H]
  a: {hand: [2C, 3C]}
  b: {hand: [5S]}
  c: {hand: [9D]}
moves:
  - a: concede
expect:
  winner: null
  waiting: [b]
  position: {stock: 2, a: {hand: 0}}
  cites: [leave]
