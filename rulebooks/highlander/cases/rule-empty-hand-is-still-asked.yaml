title: The chain waits for a player who holds nothing
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
expect:
  position: {b: {life: 10, hand: []}, chain: [剣]}
  waiting: [b]
  cites: [priority.alternates]
