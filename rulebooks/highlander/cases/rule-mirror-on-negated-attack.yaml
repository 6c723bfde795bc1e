title: The mirror has nothing to reflect once a shield got there first
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 盾]}
  b: {life: 10, hand: [鏡]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: {play: 盾, target: 銃}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [盾, 鏡, 銃]}
  cites: [resolve.spoiled_target]
