title: Orrery Tower wins with three buildings out of line
rulebook: grid_battle
position:
  phase: start
  nw: [{card: orrery, owner: a}]
  north: [{card: market, owner: a}]
  se: [{card: archive, owner: a}]
expect:
  winner: a
  cites: [win.card]
