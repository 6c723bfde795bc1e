title: Red-Hot Greatsword does what its text says
rulebook: fairy_tale
position:
  a:
    field: [{card: grave_crow, fresh: true}]
    hand: [blazing_blade]
    factors: [cinder_hound]
moves:
  - a: {play: blazing_blade, target: grave_crow}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [grave_crow]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 34}
