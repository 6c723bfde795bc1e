title: The shop's choice cannot be passed up
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [店]}
  b: {life: 10, hand: []}
  deck: [剣]
moves:
  - a: {play: 店}
  - b: pass
  - a: pass
  - a: pass
expect:
  accepted: 3
  refusal: {rule: choice.at_resolution}
  position: {a: {life: 10, hand: [剣]}, chain: [店]}
  waiting: [a]
