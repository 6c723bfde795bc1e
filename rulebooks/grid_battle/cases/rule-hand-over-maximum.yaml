title: Cards above the maximum are kept through a whole turn
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
position:
  phase: start
  a: {hand: [Pebble, Pebble, Pebble, Pebble, Pebble, Pebble], deck: [Acorn]}
  b: {max_hand: 0}
moves:
  - a: pass
expect:
  position: {a: {hand: 6, deck: 1, max_hand: 5}}
