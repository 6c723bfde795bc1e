title: Theft on one life kills before it draws
rulebook: highlander
position:
  turn: a
  a: {life: 1, hand: [盗]}
  b: {life: 10, hand: []}
  deck: [剣]
moves:
  - a: {play: 盗}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 0, hand: []}, deck: [剣], chain: [盗]}
  waiting: []
  winner: b
  cites: [life.zero, life.stops, effect.reduce]
