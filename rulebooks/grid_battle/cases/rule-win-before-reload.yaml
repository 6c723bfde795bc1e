title: The win comes before a reload that would lose
rulebook: grid_battle
cards:
  - {name: Pebble, type: character, colour: white, toughness: 2}
  - {name: Nought, type: character, colour: white, toughness: 2}
position:
  phase: start
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  ne: [{card: Nought, owner: a}]
  a: {deck: [Pebble]}
expect:
  winner: a
  position: {a: {hand: 0, deck: 1}}
  cites: [win.timing]
