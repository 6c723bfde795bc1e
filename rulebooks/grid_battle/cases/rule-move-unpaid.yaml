title: A unit cannot move for less than its set cost
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
position:
  nw: [{card: Mule, owner: a}]
  a: {hand: [Pebble]}
moves:
  - a: {move: nw, square: west, pay: [Pebble]}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
