title: "The first printed board: the diagonal wins as its turn starts"
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Cross, type: character, colour: white, toughness: 2}
position:
  turn: b
  nw: [{card: Nought, owner: a}]
  north: [{card: Cross, owner: b}]
  ne: [{card: Cross, owner: b}]
  west: [{card: Cross, owner: b}]
  centre: [{card: Nought, owner: a}]
  east: [{card: Cross, owner: b}]
  sw: [{card: Cross, owner: b}]
  south: [{card: Cross, owner: b}]
  se: [{card: Nought, owner: a}]
moves:
  - b: pass
expect:
  winner: a
  cites: [win.line]
