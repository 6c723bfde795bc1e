title: Two discards pay to set a unit that costs two
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Mule, type: character, colour: white, toughness: 2, cost: {any: 2}}
position:
  a: {hand: [Mule, Pebble, Acorn]}
moves:
  - a: {set: Mule, square: nw, pay: [Pebble, Acorn]}
  - b: pass
  - a: pass
expect:
  position: {nw: [{card: Mule, exhausted: false}], a: {hand: 0, discards: [{card: Pebble, paid: true}, {card: Acorn, paid: true}]}}
  cites: [cost.resource, set.from_hand]
