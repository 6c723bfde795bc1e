title: Great Axe adds 2 力
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: a}]
  a: {hand: [great-axe, imp]}
moves:
  - a: {set: great-axe, target: nw}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: village-guard, power: 4}]
    a: {equipment: [{card: great-axe, square: nw}]}
