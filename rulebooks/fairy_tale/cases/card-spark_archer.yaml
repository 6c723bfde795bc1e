title: Fire Archer does what its text says
rulebook: fairy_tale
position:
  b: {field: [snow]}
  a: {hand: [spark_archer], factors: [cinder_hound, cinder_hound]}
moves:
  - a: {play: spark_archer}
  - a: pass
  - b: pass
  - a: {choose: [snow]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: [{card: snow, damage: 2}]}
