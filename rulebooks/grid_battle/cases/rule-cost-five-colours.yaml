title: Five colours pay a cost with one of each
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Ember, type: character, colour: red, toughness: 2}
  - {name: Rainbow, type: character, colour: white, toughness: 2, cost: {white: 1, red: 1, blue: 1, green: 1, black: 1}}
  - {name: Inkdrop, type: character, colour: blue, toughness: 2}
  - {name: Soot, type: character, colour: black, toughness: 2}
position:
  a: {hand: [Rainbow, Pebble, Ember, Inkdrop, Acorn, Soot]}
moves:
  - a: {set: Rainbow, square: nw, pay: [Pebble, Ember, Inkdrop, Acorn, Soot]}
  - b: pass
  - a: pass
expect:
  position: {nw: [Rainbow], a: {discards: 5}}
