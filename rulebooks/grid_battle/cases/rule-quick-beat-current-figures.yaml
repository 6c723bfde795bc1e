title: A response must beat the modified wit of an attacker
rulebook: grid_battle
cards:
  - {name: Ram, type: character, colour: white, toughness: 2, power: 2, wit: 1, speed: 1}
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Monocle, type: option, colour: white, abilities: [{gives: {wit: 2}}]}
  - {name: Pedant, type: character, colour: white, toughness: 2, wit: 3, speed: 1}
position:
  west: [{card: Ram, owner: a}]
  centre: [{card: Yak, owner: b}]
  a: {equipment: [{card: Monocle, square: west}]}
  b: {hand: [Pedant]}
moves:
  - a: {attack: west, target: centre}
  - b: {set: Pedant, square: se}
expect:
  accepted: 1
  refusal: {rule: quick.response}
