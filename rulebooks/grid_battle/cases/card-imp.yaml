title: Mountain Imp attacks and rallies
rulebook: grid_battle
position:
  nw: [{card: imp, owner: a}]
  north: [{card: village-guard, owner: b}]
  a: {hand: [wisp]}
moves:
  - a: {attack: imp, target: north}
  - b: pass
  - a: pass
  - a: {play: imp}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: imp, exhausted: false}]
    north: []
