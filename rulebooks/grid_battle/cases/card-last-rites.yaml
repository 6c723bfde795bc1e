title: Last Rites destroys a unit
rulebook: grid_battle
position:
  se: [{card: orrery, owner: b}]
  a: {hand: [last-rites, wisp, imp, imp]}
moves:
  - a: {set: last-rites, target: se}
  - b: pass
  - a: pass
expect:
  position:
    se: []
    b: {discards: [orrery]}
