title: The winner cannot play on
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 実]}
  b: {life: 1, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: pass
  - a: {play: 実}
expect:
  accepted: 3
  refusal: {rule: match.over}
  waiting: []
  winner: a
