title: The lid cancels a heal at no further cost
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [薬]}
  b: {life: 10, hand: [蓋]}
moves:
  - a: {play: 薬}
  - b: {play: 蓋, target: 薬}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [蓋, 薬]}
  cites: [effect.negate]
