title: The mirror cannot name the trap
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [実, 鏡]}
  b: {life: 10, hand: [罠]}
moves:
  - a: {play: 実}
  - b: {play: 罠, target: 実}
  - a: {play: 鏡, target: 罠}
expect:
  accepted: 2
  refusal: {rule: target.damage}
