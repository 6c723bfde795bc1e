title: Fableune does what its text says
rulebook: fairy_tale
position:
  a:
    world: [fableune]
    field: [moss_stag]
    factors: [{card: moss_stag, asleep: true}, {card: moss_stag, asleep: true}]
moves:
  - a: {activate: fableune}
  - a: pass
  - b: pass
  - a: {choose: [moss_stag]}
expect:
  refusal: null
  position:
    a:
      field: [{card: moss_stag, asleep: true}]
      factors: [{card: moss_stag, asleep: true}, {card: moss_stag, asleep: false}]
