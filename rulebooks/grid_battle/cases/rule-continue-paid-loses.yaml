title: By the option, unpaid discards cannot prevent a loss
rulebook: grid_battle
options: {continue: paid}
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Acorn, type: character, colour: green, toughness: 2}
  - {name: Ember, type: character, colour: red, toughness: 2}
  - {name: Soot, type: character, colour: black, toughness: 2}
position:
  phase: start
  a: {max_hand: 3, deck: [Ember], discards: [{card: Pebble, paid: true}, Acorn], removed: [Soot]}
expect:
  winner: b
  cites: [lose.reload]
