title: A player may put the lid on their own meat
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [肉, 蓋]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 肉}
  - b: pass
  - a: {play: 蓋, target: 肉}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10}, b: {life: 10}, deck: [蓋, 肉]}
  cites: [effect.negate]
