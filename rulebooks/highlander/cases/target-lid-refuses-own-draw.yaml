title: The lid cannot name its player's treasure
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [宝, 蓋]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 宝}
  - b: pass
  - a: {play: 蓋, target: 宝}
expect:
  accepted: 2
  refusal: {rule: target.healing}
