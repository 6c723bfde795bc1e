title: A blasted lid lets dung through
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [糞, 爆]}
  b: {life: 10, hand: [蓋]}
moves:
  - a: {play: 糞}
  - b: {play: 蓋, target: 糞}
  - a: {play: 爆, target: 蓋}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 12}, b: {life: 8}}
  cites: [effect.negate, effect.gain]
