title: Drawing the last card does not yet reshuffle
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Ember, type: character, colour: red, toughness: 2}
  - {name: Soot, type: character, colour: black, toughness: 2}
position:
  phase: start
  a: {max_hand: 1, deck: [Ember], discards: [{card: Pebble, paid: true}, Acorn], removed: [Soot]}
expect:
  position: {a: {hand: [Ember], deck: 0, discards: 2}}
