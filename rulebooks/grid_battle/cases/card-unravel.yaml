title: Unravel counters a unit
rulebook: grid_battle
position:
  a: {hand: [imp, imp]}
  b: {hand: [unravel, apprentice]}
moves:
  - a: {set: imp, square: nw}
  - b: {set: unravel, target: imp}
  - a: pass
  - b: pass
expect:
  position:
    nw: []
    chain: []
    a: {discards: [imp, imp]}
  cites: [effect.counter]
