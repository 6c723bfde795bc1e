title: A choice cannot be made before its card resolves
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [店, 剣]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 店}
  - b: pass
  - a: {choose: [剣]}
expect:
  accepted: 2
  refusal: {rule: priority.alternates}
