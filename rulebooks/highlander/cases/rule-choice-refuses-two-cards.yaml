title: The bag cannot bury two cards
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [鞄, 剣]}
  b: {life: 10, hand: []}
  deck: [槍]
moves:
  - a: {play: 鞄}
  - b: pass
  - a: pass
  - a: {choose: [剣, 槍]}
expect:
  accepted: 3
  refusal: {rule: choice.cards}
