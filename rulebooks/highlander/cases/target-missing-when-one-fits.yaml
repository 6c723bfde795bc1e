title: The shield must name an attack, even when only its player's is there
rulebook: highlander
position:
  turn: a
  a: {life: 10, hand: [剣, 盾]}
  b: {life: 10, hand: []}
moves:
  - a: {play: 剣}
  - b: pass
  - a: {play: 盾}
expect:
  accepted: 2
  refusal: {rule: target.required}
