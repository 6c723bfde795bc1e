title: The mirror sends the gun's five back at its user
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 盾]}
  b: {life: 4, hand: [鏡]}
  deck: [剣, 槍]
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 5, hand: [盾]}, b: {life: 4, hand: []}, deck: [剣, 槍, 鏡, 銃]}
  cites: [effect.negate, effect.reduce]
