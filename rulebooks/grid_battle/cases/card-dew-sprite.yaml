title: Dew Sprite readies a unit in the start phase
rulebook: grid_battle
position:
  phase: start
  nw: [{card: dew-sprite, owner: a}]
  se: [{card: village-guard, owner: a, exhausted: true}]
  a: {max_hand: 0}
moves:
  - a: {choose: [se]}
expect:
  position:
    se: [{card: village-guard, exhausted: false}]
