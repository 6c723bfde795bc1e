title: A unit is set on any empty square, however far from its friends
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
position:
  nw: [{card: Acorn, owner: a}]
  south: [{card: Acorn, owner: b}]
  a: {hand: [Pebble]}
moves:
  - a: {set: Pebble, square: se}
  - b: pass
  - a: pass
expect:
  position: {se: [{card: Pebble, owner: a}]}
