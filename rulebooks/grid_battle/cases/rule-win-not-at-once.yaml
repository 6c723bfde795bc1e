title: A new line wins neither at once nor as the opposing turn starts
rulebook: grid_battle
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  b: {max_hand: 0}
  a: {hand: [Nought]}
moves:
  - a: {set: Nought, square: ne}
  - b: pass
  - a: pass
  - a: pass
expect:
  winner: null
  waiting: [b]
