title: Wit is never compared with speed
rulebook: grid_battle
cards:
  - {name: Hare, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 3}
  - {name: Card D, type: character, colour: white, toughness: 2, wit: 1, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  a: {hand: [Hare]}
  b: {hand: [Card D]}
moves:
  - a: {set: Hare, square: nw}
  - b: {set: Card D, square: se}
expect:
  accepted: 1
  refusal: {rule: quick.response}
