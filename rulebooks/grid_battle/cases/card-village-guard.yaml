title: Village Guard rallies for 1
rulebook: grid_battle
position:
  nw: [{card: village-guard, owner: a, exhausted: true}]
  a: {hand: [imp]}
moves:
  - a: {play: village-guard}
  - b: pass
  - a: pass
expect:
  position:
    nw: [{card: village-guard, exhausted: false}]
    a: {discards: [imp]}
