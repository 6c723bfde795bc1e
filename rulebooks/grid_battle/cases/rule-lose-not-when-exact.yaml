title: Emptying both piles to fill the hand exactly does not lose
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  phase: start
  a: {deck: [Pebble, Pebble], discards: [Pebble, Pebble, Pebble]}
expect:
  winner: null
  position: {a: {hand: 5, deck: 0, discards: 0}}
