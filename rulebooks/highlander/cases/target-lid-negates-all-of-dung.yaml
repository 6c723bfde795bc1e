title: The lid stops both halves of dung
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [糞]}
  b: {life: 10, hand: [蓋]}
moves:
  - a: {play: 糞}
  - b: {play: 蓋, target: 糞}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [蓋, 糞]}
  cites: [effect.negate]
