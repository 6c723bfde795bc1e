title: Moss Stag does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [moss_stag]}
moves:
  - a: {attack: [moss_stag]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [{card: moss_stag, asleep: false}]}
    b: {life: 37}
