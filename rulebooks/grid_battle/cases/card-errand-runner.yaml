title: Errand Runner moves for nothing
rulebook: grid_battle
position:
  nw: [{card: errand-runner, owner: a}]
moves:
  - a: {move: nw, square: north}
  - b: pass
  - a: pass
expect:
  position:
    nw: []
    north: [errand-runner]
  cites: [effect.discount]
