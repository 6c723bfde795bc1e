title: The mirror neither reflects nor cancels a trapped gun
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃]}
  b: {life: 10, hand: [鏡, 罠]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: pass
  - b: {play: 罠, target: 銃}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 7}, b: {life: 10}, deck: [罠, 鏡, 銃]}
  cites: [resolve.spoiled_target, effect.change]
