title: Magma Drake does what its text says
rulebook: fairy_tale
position:
  b: {field: [dwarf, snow]}
  a: {hand: [magma_drake], factors: [cinder_hound, cinder_hound, cinder_hound]}
moves:
  - a: {play: magma_drake}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: [{card: snow, damage: 1}]}
