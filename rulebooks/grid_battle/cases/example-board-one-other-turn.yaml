title: "The first printed board: six units out of line win nothing"
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Cross, type: character, colour: white, toughness: 2}
position:
  turn: b
  phase: start
  b: {max_hand: 0}
  nw: [{card: Nought, owner: a}]
  north: [{card: Cross, owner: b}]
  ne: [{card: Cross, owner: b}]
  west: [{card: Cross, owner: b}]
  centre: [{card: Nought, owner: a}]
  east: [{card: Cross, owner: b}]
  sw: [{card: Cross, owner: b}]
  south: [{card: Cross, owner: b}]
  se: [{card: Nought, owner: a}]
expect:
  winner: null
  waiting: [b]
