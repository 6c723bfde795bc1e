title: A unit moves only once a turn
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Pebble, owner: a}]
moves:
  - a: {move: nw, square: north}
  - b: pass
  - a: pass
  - a: {move: north, square: ne}
expect:
  accepted: 3
  refusal: {rule: ability.once}
