title: A card that gives no resource cannot pay
rulebook: grid_battle
cards:
  - {name: Dud, type: character, colour: white, toughness: 2, resource: 0}
  - {name: Ingot, type: character, colour: white, toughness: 2, resource: 3}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
position:
  a: {hand: [Mule, Dud, Ingot]}
moves:
  - a: {set: Mule, square: nw, pay: [Dud]}
expect:
  accepted: 0
  refusal: {rule: cost.resource}
