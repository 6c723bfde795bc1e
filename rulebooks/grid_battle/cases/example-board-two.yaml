title: "The second printed board: both have a line, so neither turn brings a win"
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Cross, type: character, colour: white, toughness: 2}
position:
  phase: start
  a: {max_hand: 0}
  b: {max_hand: 0}
  nw: [{card: Nought, owner: a}]
  north: [{card: Cross, owner: b}]
  ne: [{card: Nought, owner: a}]
  west: [{card: Nought, owner: a}]
  centre: [{card: Cross, owner: b}]
  east: [{card: Nought, owner: a}]
  sw: [{card: Nought, owner: a}]
  south: [{card: Cross, owner: b}]
  se: [{card: Nought, owner: a}]
moves:
  - a: pass
expect:
  winner: null
  waiting: [b]
  cites: [win.both]
