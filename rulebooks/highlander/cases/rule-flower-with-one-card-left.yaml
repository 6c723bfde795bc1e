title: With one card left, the flower gives the opponent nothing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [花]}
  b: {life: 10, hand: []}
  deck: [剣]
moves:
  - a: {play: 花}
  - b: pass
  - a: pass
expect:
  position: {a: {life: 10, hand: [剣]}, b: {life: 10, hand: []}, deck: [花]}
  cites: [draw.empty_deck]
