title: The shield cannot name dung
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [糞]}
  b: {life: 10, hand: [盾]}
moves:
  - a: {play: 糞}
  - b: {play: 盾, target: 糞}
expect:
  accepted: 1
  refusal: {rule: target.damage}
  position: {a: {life: 10, hand: []}, b: {life: 10, hand: [盾]}, chain: [糞]}
  waiting: [b]
