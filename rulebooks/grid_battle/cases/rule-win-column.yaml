title: A column wins for the second seat too
rulebook: grid_battle
cards:
  - {name: Cross, type: character, colour: white, toughness: 2}
position:
  ne: [{card: Cross, owner: b}]
  east: [{card: Cross, owner: b}]
  se: [{card: Cross, owner: b}]
moves:
  - a: pass
expect:
  winner: b
  cites: [win.line]
