title: Fairy Ring pays green from the board and red from the hand
rulebook: grid_battle
position:
  nw: [{card: fairy-ring, owner: a}]
  a: {hand: [moss-mantle, imp, fairy-ring]}
moves:
  - a: {set: moss-mantle, square: se, pay: [nw]}
  - b: pass
  - a: pass
  - a: {set: imp, square: north}
  - b: pass
  - a: pass
expect:
  position:
    se: [moss-mantle]
    north: [imp]
    a: {discards: [fairy-ring]}
