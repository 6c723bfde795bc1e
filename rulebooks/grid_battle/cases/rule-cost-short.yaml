title: A cost cannot be paid in part
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
position:
  a: {hand: [Mule, Pebble]}
moves:
  - a: {set: Mule, square: nw, pay: [Pebble]}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
