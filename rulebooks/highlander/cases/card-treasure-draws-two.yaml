title: Treasure takes the top two cards
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [宝]}
  b: {life: 10, hand: []}
  deck: [剣, 槍, 弓]
moves:
  - a: {play: 宝}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10, hand: [剣, 槍]}, b: {life: 10, hand: []}, deck: [弓, 宝]}
  cites: [effect.draw]
