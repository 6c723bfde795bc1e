title: Removed cards cannot prevent a loss
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  phase: start
  a: {removed: [Pebble, Pebble, Pebble, Pebble, Pebble]}
expect:
  winner: b
  position: {a: {removed: 5}}
