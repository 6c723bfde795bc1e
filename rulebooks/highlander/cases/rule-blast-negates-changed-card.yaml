title: The blast cancels a trapped mirror, so only the gun hurts
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 爆, 罠]}
  b: {life: 10, hand: [鏡]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: {play: 爆, target: 鏡}
  - b: pass
  - a: {play: 罠, target: 鏡}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 5}, deck: [罠, 爆, 鏡, 銃]}
  cites: [resolve.negated_and_changed]
