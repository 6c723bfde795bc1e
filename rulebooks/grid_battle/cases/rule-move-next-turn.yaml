title: A unit may move again in its next turn
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Pebble, owner: a}]
  a: {max_hand: 0}
  b: {max_hand: 0}
moves:
  - a: {move: nw, square: north}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: {move: north, square: ne}
  - b: pass
  - a: pass
expect:
  position: {ne: [Pebble]}
