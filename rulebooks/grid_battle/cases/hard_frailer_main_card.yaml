title: A unit keeps its damage under a frailer main card, and gives up the old one to survive
rulebook: grid_battle
position:
  centre: [{card: isolla-sage, owner: a, damage: 2, exhausted: true}]
  a: {hand: [isolla-spark, apprentice, imp]}
moves:
  - a: {set: isolla-spark, square: centre}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    centre: [{card: isolla-spark, damage: 0, exhausted: true}]
    a: {discards: [apprentice, imp, isolla-sage]}
