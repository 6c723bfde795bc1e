title: The shield cannot name the mirror
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [銃, 盾]}
  b: {life: 10, hand: [鏡]}
moves:
  - a: {play: 銃}
  - b: {play: 鏡, target: 銃}
  - a: {play: 盾, target: 鏡}
expect:
  accepted: 2
  refusal: {rule: target.damage}
