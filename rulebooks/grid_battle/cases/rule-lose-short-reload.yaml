title: Falling one card short in the reload loses at once
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  phase: start
  a: {deck: [Pebble, Pebble], discards: [Pebble, Pebble]}
expect:
  winner: b
  cites: [lose.reload]
