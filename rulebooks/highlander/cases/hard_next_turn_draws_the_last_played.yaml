title: On an empty deck, the next turn's draw is the card that was played last
rulebook: highlander
position:
  a: {hand: [剣, 槍]}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 槍}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: b, b: {life: 7, hand: [槍]}, deck: [剣]}
  waiting: [b]
