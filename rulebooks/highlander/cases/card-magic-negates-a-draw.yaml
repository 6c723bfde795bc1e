title: Magic stops treasure from drawing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [宝]}
  b: {life: 10, hand: [魔]}
  deck: [剣, 槍]
moves:
  - a: {play: 宝}
  - b: {play: 魔, target: 宝}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10, hand: []}, b: {life: 10, hand: []}, deck: [剣, 槍, 魔, 宝]}
  cites: [effect.negate]
