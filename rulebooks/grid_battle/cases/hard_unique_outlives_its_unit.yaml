title: A unique card whose unit is removed in response enters as a fresh unit
rulebook: grid_battle
position:
  centre: [{card: kohagi-novice, owner: a, exhausted: true, damage: 1}]
  a: {hand: [kohagi-novice, coin-purse]}
  b: {hand: [spirited-away, wisp, imp]}
moves:
  - a: {set: kohagi-novice, square: centre}
  - b: {set: spirited-away, target: centre}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    centre: [{card: kohagi-novice, exhausted: false, damage: 0}]
    a: {removed: [kohagi-novice], discards: [coin-purse]}
