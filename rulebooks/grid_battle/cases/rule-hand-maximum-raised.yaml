title: An effect raises the maximum for the next reload
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Stretch, type: spell, colour: blue, effect: [{do: raise_max_hand}]}
position:
  a: {hand: [Stretch], deck: [Pebble, Pebble, Pebble, Pebble, Pebble, Pebble, Pebble]}
  b: {max_hand: 0}
moves:
  - a: {set: Stretch}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {a: {max_hand: 6, hand: 6, deck: 1}}
  cites: [effect.max_hand]
