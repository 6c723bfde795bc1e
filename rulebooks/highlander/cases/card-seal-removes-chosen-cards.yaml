title: The seal strips two of three cards from the other hand
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [封, 剣]}
  b: {life: 10, hand: [銃, 盾, 実]}
moves:
  - a: {play: 封}
  - b: pass
  - a: pass
  - a: {choose: [銃, 盾]}
expect:
  position:
    a: {life: 10, hand: [剣]}
    b: {life: 10, hand: [実]}
    deck: [封]
    removed: [銃, 盾]
  cites: [effect.look, effect.remove]
