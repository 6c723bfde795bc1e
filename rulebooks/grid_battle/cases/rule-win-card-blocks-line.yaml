title: An opposing win condition from a card holds off a line
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
  - {name: Weathervane, type: building, colour: white, toughness: 2, abilities: [{gives: {wins: true}}]}
position:
  phase: start
  a: {max_hand: 0}
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  ne: [{card: Nought, owner: a}]
  south: [{card: Weathervane, owner: b}]
expect:
  winner: null
  waiting: [a]
  cites: [win.both]
