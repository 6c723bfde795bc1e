title: The seal's player may look and leave the hand whole
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封]}
  b: {life: 10, hand: [銃, 盾]}
moves:
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: []}
expect:
  position: {b: {life: 10, hand: [銃, 盾]}, deck: [封], removed: [], chain: []}
  waiting: [a]
  cites: [effect.look]
