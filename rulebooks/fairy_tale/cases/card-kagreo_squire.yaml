title: Kagreo, Squire of the Flame does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [kagreo_squire]}
moves:
  - a: {attack: [kagreo_squire]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 39}
