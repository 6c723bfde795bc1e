title: A turn starts normally when there is nothing to draw
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: []}
moves:
  - a: pass
  - b: pass
expect:
  position: {turn: b, b: {life: 10, hand: []}, deck: []}
  waiting: [b]
  winner: null
  cites: [draw.empty_deck]
