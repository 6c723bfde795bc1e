title: A row wins
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
position:
  phase: start
  west: [{card: Nought, owner: a}]
  centre: [{card: Nought, owner: a}]
  east: [{card: Nought, owner: a}]
expect:
  winner: a
  cites: [win.line]
