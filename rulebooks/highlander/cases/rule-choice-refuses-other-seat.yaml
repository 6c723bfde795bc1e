title: The seal's victim does not get to choose
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封]}
  b: {life: 10, hand: [剣, 銃]}
moves:
  - a: {play: 封}
  - b: pass
  - a: pass
  - b: {choose: [剣]}
expect:
  accepted: 3
  refusal: {rule: choice.at_resolution}
