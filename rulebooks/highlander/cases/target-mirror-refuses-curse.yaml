title: The mirror cannot name the curse
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [呪]}
  b: {life: 10, hand: [鏡]}
moves:
  - a: {play: 呪}
  - b: {play: 鏡, target: 呪}
expect:
  accepted: 1
  refusal: {rule: target.damage}
