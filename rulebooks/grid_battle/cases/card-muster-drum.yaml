title: Muster Drum readies and strengthens only your units
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: a, exhausted: true}]
  se: [{card: imp, owner: b, exhausted: true}]
  a: {hand: [muster-drum, village-guard]}
moves:
  - a: {set: muster-drum}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: village-guard, exhausted: false, power: 3}]
    se: [{card: imp, exhausted: true, power: 2}]
