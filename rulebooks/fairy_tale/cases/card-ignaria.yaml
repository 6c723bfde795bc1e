title: Ignaria does what its text says
rulebook: fairy_tale
position:
  a: {world: [ignaria], field: [{card: grave_crow, fresh: true}]}
moves:
  - a: {activate: ignaria, target: grave_crow}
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
    a: {life: 39}
    b: {life: 36}
