title: A card forbids an attack
rulebook: grid_battle
cards:
  - {name: Yak, type: character, colour: white, toughness: 5, power: 1, speed: 1}
  - {name: Stump, type: character, colour: white, toughness: 2, power: 1, abilities: [{gives: {no_move: true, no_attack: true}}]}
position:
  west: [{card: Stump, owner: a}]
  centre: [{card: Yak, owner: b}]
moves:
  - a: {attack: west, target: centre}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
