title: By default the match is drawn when turn 200 ends
rulebook: grid_battle
position:
  turn_number: 199
  a: {max_hand: 0}
  b: {max_hand: 0}
moves:
  - a: pass
  - b: pass
expect:
  accepted: 2
  winner: draw
  cites: [turn.limit]
