title: Winding Key does what its text says
rulebook: fairy_tale
position:
  a: {field: [winding_key], factors: [{card: moss_stag, asleep: true}]}
moves:
  - a: {activate: winding_key}
  - a: pass
  - b: pass
  - a: {choose: [moss_stag]}
expect:
  refusal: null
  position:
    a:
      field: [{card: winding_key, asleep: true}]
      factors: [{card: moss_stag, asleep: false}]
