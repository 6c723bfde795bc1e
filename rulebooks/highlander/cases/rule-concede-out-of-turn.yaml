title: A player may give up while the other is to act
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: []}
moves:
  - b: concede
expect:
  waiting: []
  winner: a
  cites: [match.concede]
