title: The flower's player gets the top card, even out of turn
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: []}
  b: {life: 10, hand: [花]}
  deck: [剣, 槍, 弓]
moves:
  - a: pass
  - b: {play: 花}
  - a: pass
  - b: pass
expect:
  position: {a: {life: 10, hand: [槍]}, b: {life: 10, hand: [剣]}, deck: [弓, 花]}
  cites: [effect.draw]
