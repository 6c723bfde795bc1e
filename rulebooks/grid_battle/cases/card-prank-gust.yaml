title: Prankish Gust shifts an enemy
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: b}]
  a: {hand: [prank-gust, imp]}
moves:
  - a: {set: prank-gust, target: nw}
  - b: pass
  - a: pass
  - a: {place: west}
expect:
  position:
    nw: []
    west: [village-guard]
