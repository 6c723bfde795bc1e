title: An ability lowers the cost of moving
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Skater, type: character, colour: white, toughness: 2, cost: {any: 2}, abilities: [{gives: {move_discount: 1}}]}
position:
  nw: [{card: Skater, owner: a}]
  a: {hand: [Pebble]}
moves:
  - a: {move: nw, square: west, pay: [Pebble]}
  - b: pass
  - a: pass
expect:
  position: {west: [Skater]}
