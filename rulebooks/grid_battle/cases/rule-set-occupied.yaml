title: A common unit cannot be set on a taken square, even on its own name
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Pebble, owner: a}]
  a: {hand: [Pebble]}
moves:
  - a: {set: Pebble, square: nw}
expect:
  accepted: 0
  refusal: {rule: set.square}
