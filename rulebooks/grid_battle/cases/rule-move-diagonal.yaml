title: A unit cannot move diagonally
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Pebble, owner: a}]
moves:
  - a: {move: nw, square: centre}
expect:
  accepted: 0
  refusal: {rule: move.range}
