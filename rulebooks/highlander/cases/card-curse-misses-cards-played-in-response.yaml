title: Emptying both hands into the chain leaves the curse nothing to count
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [呪, 剣]}
  b: {life: 10, hand: [実]}
moves:
  - a: {play: 呪}
  - b: {play: 実}
  - a: {play: 剣}
  - b: pass
  - a: pass
expect:
  position:
    a: {life: 10, hand: []}
    b: {life: 10, hand: []}
    deck: [剣, 実, 呪]
    removed: []
  cites: [chain.last_first]
