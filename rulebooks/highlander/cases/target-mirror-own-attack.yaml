title: Mirroring one's own spear hits the opponent, past their shield
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [槍, 鏡]}
  b: {life: 10, hand: [盾]}
moves:
  - a: {play: 槍}
  - b: {play: 盾, target: 槍}
  - a: {play: 鏡, target: 槍}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 8}, deck: [鏡, 盾, 槍]}
  cites: [effect.negate, effect.reduce]
