title: The same four figures give the same result when the cards are set
rulebook: grid_battle
cards:
  - {name: Card A, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card B, type: character, colour: white, toughness: 2, wit: 1, speed: 3, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card A′, type: character, colour: white, toughness: 2, wit: 2, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
  - {name: Card D, type: character, colour: white, toughness: 2, wit: 1, speed: 2, abilities: [{play: {}, effect: [{do: draw}]}]}
position:
  a: {hand: [Card A, Card A′]}
  b: {hand: [Card B, Card D]}
moves:
  - a: {set: Card A, square: nw}
  - b: {set: Card B, square: ne}
  - a: {set: Card A′, square: sw}
  - b: {set: Card D, square: se}
expect:
  accepted: 3
  refusal: {rule: quick.response}
