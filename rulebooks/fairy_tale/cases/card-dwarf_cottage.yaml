title: Dwarf Cottage does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf_cottage], factors: [moss_stag]}
moves:
  - a: {activate: dwarf_cottage}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a:
      field: [{card: dwarf_cottage, asleep: true}, dwarf]
      factors: [{card: moss_stag, asleep: true}]
