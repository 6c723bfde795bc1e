title: The blast removes the shield, so the bow lands
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [弓, 爆]}
  b: {life: 10, hand: [盾]}
moves:
  - a: {play: 弓}
  - b: {play: 盾, target: 弓}
  - a: {play: 爆, target: 盾}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 7}, deck: [爆, 盾, 弓]}
  cites: [effect.negate, effect.damage]
