title: Overkill leaves life at zero and the waiting heal never lands
rulebook: highlander
position:
  turn: a
  a: {life: 2, hand: [幸]}
  b: {life: 10, hand: [銃]}
moves:
  - a: {play: 幸}
  - b: {play: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 0}, b: {life: 10}, deck: [], chain: [幸, 銃]}
  waiting: []
  winner: b
  cites: [life.zero]
