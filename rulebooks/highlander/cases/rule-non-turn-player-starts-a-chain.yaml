title: After the other seat's chain, the turn player is up again
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: []}
  b: {life: 10, hand: [弓]}
  deck: [実]
moves:
  - a: pass
  - b: {play: 弓}
  - a: pass
  - b: pass
expect:
  position:
    turn: a
    a: {life: 7, hand: []}
    b: {life: 10, hand: []}
    deck: [実, 弓]
    chain: []
  waiting: [a]
  cites: [priority.resolve]
