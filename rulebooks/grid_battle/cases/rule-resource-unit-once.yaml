title: A unit makes resources only once a turn
rulebook: grid_battle
cards:
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
  - {name: Windmill, type: building, colour: white, toughness: 2, abilities: [{gives: {makes: 2}}]}
position:
  se: [{card: Windmill, owner: a}]
  a: {hand: [Mule, Mule]}
moves:
  - a: {set: Mule, square: nw, pay: [Windmill]}
  - b: pass
  - a: pass
  - a: {set: Mule, square: ne, pay: [Windmill]}
expect:
  accepted: 3
  refusal: {rule: cost.pay}
