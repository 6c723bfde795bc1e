title: Tin Lancer does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [tin_lancer]}
moves:
  - a: {attack: [tin_lancer]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 35}
