title: Negating the 盾 leaves the attack whole for the 鏡 under it
rulebook: highlander
position:
  a: {hand: [銃, 魔]}
  b: {hand: [鏡, 盾]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: pass
  - b: {play: 盾, target: 銃}
  - a: {play: 魔, target: 盾}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {a: {life: 5}, b: {life: 10}, deck: [魔, 盾, 鏡, 銃]}
