title: Century of Slumber does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf], hand: [long_slumber], factors: [lantern_page, moss_stag]}
  b: {field: [cinder_hound]}
moves:
  - a: {play: long_slumber, target: cinder_hound}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [dwarf]}
  - a: pass
  - b: pass
  - b: {block: [cinder_hound>dwarf]}
expect:
  accepted: 8
  refusal: {rule: combat.block}
  position:
    a: {field: [dwarf, long_slumber]}
