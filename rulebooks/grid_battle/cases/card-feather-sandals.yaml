title: Feather Sandals add 2 速 and take 1 off a move
rulebook: grid_battle
position:
  nw: [{card: imp, owner: a}]
  a: {hand: [feather-sandals, wisp]}
moves:
  - a: {set: feather-sandals, target: nw}
  - b: pass
  - a: pass
  - a: {move: imp, square: north}
  - b: pass
  - a: pass
expect:
  position:
    north: [{card: imp, speed: 4}]
    a: {equipment: [{card: feather-sandals, square: north}]}
