title: A cost of nothing takes no discards
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
position:
  a: {hand: [Pebble, Acorn]}
moves:
  - a: {set: Pebble, square: nw, pay: [Acorn]}
expect:
  accepted: 0
  refusal: {rule: cost.surplus}
