title: An attack cannot be aimed at a card
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [実]}
  b: {life: 10, hand: [剣]}
moves:
  - a: {play: 実}
  - b: {play: 剣, target: 実}
expect:
  accepted: 1
  refusal: {rule: target.not_wanted}
