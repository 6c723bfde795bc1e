title: Fairy Ring pays green from the board and red from the hand
rulebook: grid_battle
position:
  nw: [{card: fairy-ring, owner: a}]
  a: {hand: [moss-warden, imp, fairy-ring]}
moves:
  - a: {set: moss-warden, square: se, pay: [nw]}
  - b: pass
  - a: pass
  - a: {set: imp, square: north}
  - b: pass
  - a: pass
expect:
  position:
    se: [moss-warden]
    north: [imp]
    a: {discards: [fairy-ring]}
