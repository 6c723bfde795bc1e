title: A limit of two draws before a waiting line can win
rulebook: grid_battle
options: {turn_limit: 2}
cards:
  - {name: Nought, type: character, colour: white, toughness: 2}
position:
  nw: [{card: Nought, owner: a}]
  north: [{card: Nought, owner: a}]
  ne: [{card: Nought, owner: a}]
  b: {max_hand: 0}
moves:
  - a: pass
  - b: pass
expect:
  accepted: 2
  winner: draw
  cites: [turn.limit]
