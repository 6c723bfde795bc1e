title: A player may give up instead of choosing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [店]}
  b: {life: 10, hand: []}
  deck: [剣]
moves:
  - a: {play: 店}
  - b: pass
  - a: pass
  - a: concede
expect:
  waiting: []
  winner: b
  cites: [match.concede]
