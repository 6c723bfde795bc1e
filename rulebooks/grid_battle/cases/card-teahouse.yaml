title: Hilltop Teahouse readies only its neighbours
rulebook: grid_battle
position:
  phase: end
  nw: [{card: teahouse, owner: a}]
  north: [{card: village-guard, owner: a, exhausted: true}]
  se: [{card: village-guard, owner: a, exhausted: true}]
  b: {max_hand: 0}
expect:
  position:
    north: [{card: village-guard, exhausted: false}]
    se: [{card: village-guard, exhausted: true}]
