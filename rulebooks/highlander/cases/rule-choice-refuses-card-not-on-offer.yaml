title: The seal cannot pick from its player's own hand
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封, 剣]}
  b: {life: 10, hand: [銃]}
moves:
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: [剣]}
expect:
  accepted: 3
  refusal: {rule: choice.cards}
