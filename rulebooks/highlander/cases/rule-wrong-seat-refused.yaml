title: The other seat cannot open the main phase
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: []}
  b: {life: 10, hand: [剣]}
moves:
  - b: {play: 剣}
expect:
  accepted: 0
  refusal: {rule: priority.alternates}
  waiting: [a]
