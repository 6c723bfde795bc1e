title: A unit raises the maximum while it is in play
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Bookcase, type: building, colour: white, toughness: 2, abilities: [{gives: {max_hand: 1}}]}
position:
  phase: start
  nw: [{card: Bookcase, owner: a}]
  a: {deck: [Pebble, Pebble, Pebble, Pebble, Pebble, Pebble, Pebble]}
expect:
  position: {a: {max_hand: 5, reload_to: 6, hand: 6}}
  cites: [hand.maximum]
