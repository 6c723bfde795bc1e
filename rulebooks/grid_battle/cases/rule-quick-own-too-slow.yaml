title: A response to your own action must beat it too
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
position:
  a: {hand: [Ram, Hare]}
moves:
  - a: {set: Hare, square: nw}
  - b: pass
  - a: {set: Ram, square: se}
expect:
  accepted: 2
  refusal: {rule: quick.response}
