title: A response takes the square first, so the earlier unit is discarded
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  a: {hand: [Ram]}
  b: {hand: [Hare]}
moves:
  - a: {set: Ram, square: centre}
  - b: {set: Hare, square: centre}
  - a: pass
  - b: pass
expect:
  position: {centre: [{card: Hare, owner: b}], a: {discards: [Ram]}}
  cites: [quick.resolve, set.blocked]
