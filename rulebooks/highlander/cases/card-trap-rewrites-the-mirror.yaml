title: A trapped mirror costs its player three and reflects nothing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 罠]}
  b: {life: 10, hand: [鏡]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: {play: 罠, target: 鏡}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 2}, deck: [罠, 鏡, 銃]}
  cites: [effect.change, effect.damage]
