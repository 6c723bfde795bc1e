title: The seal cannot list one card twice
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封]}
  b: {life: 10, hand: [剣, 銃]}
moves:
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: [銃, 銃]}
expect:
  accepted: 3
  refusal: {rule: choice.cards}
