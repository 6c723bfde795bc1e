title: The mirror cannot name its player's theft
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [盗, 鏡]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 盗}
  - b: pass
  - a: {play: 鏡, target: 盗}
expect:
  accepted: 2
  refusal: {rule: target.damage}
