title: No card can be slipped in during a choice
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
  - a: {play: 剣}
expect:
  accepted: 3
  refusal: {rule: choice.at_resolution}
