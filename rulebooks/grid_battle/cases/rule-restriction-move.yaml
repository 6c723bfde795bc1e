title: A card forbids a move
rulebook: grid_battle
cards:
  - {name: Stump, type: character, colour: white, toughness: 2, power: 1, abilities: [{gives: {no_move: true, no_attack: true}}]}
position:
  west: [{card: Stump, owner: a}]
moves:
  - a: {move: west, square: nw}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
