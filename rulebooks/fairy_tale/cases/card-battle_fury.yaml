title: Reckless Fury does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [grave_crow], hand: [battle_fury], factors: [cinder_hound]}
moves:
  - a: {attack: [grave_crow]}
  - a: {play: battle_fury, target: grave_crow}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 33}
