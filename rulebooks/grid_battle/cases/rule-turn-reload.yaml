title: Only the turn player reloads, and only to the maximum
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
position:
  phase: start
  a: {hand: [Acorn, Acorn], deck: [Pebble, Pebble, Pebble, Pebble]}
  b: {deck: [Pebble]}
expect:
  position: {a: {hand: 5, deck: 1}, b: {hand: 0}}
  cites: [turn.reload]
