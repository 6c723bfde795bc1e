title: Tonerica, Apprentice Gardener does what its text says
rulebook: fairy_tale
position:
  step: start
  a: {field: [tonerica_gardener], factors: [{card: moss_stag, asleep: true}]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [moss_stag]}
expect:
  refusal: null
  position:
    a: {factors: [{card: moss_stag, asleep: false}]}
