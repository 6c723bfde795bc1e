title: A continue takes every discard and no removed card
rulebook: grid_battle
options: {continue: all}
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Ember, type: character, colour: red, toughness: 2}
  - {name: Soot, type: character, colour: black, toughness: 2}
position:
  phase: start
  a: {max_hand: 3, deck: [Ember], discards: [{card: Pebble, paid: true}, Acorn], removed: [Soot]}
expect:
  position: {a: {hand: [Ember, Pebble, Acorn], deck: 0, discards: 0, removed: [Soot]}}
  cites: [deck.continue]
