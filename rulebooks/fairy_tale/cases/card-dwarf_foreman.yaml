title: Dwarf Foreman does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf_foreman, dwarf, moss_stag]}
  b: {field: [dwarf]}
expect:
  refusal: null
  position:
    a:
      field: [{card: dwarf_foreman, power: 3, toughness: 3}, {card: dwarf, power: 2, toughness: 2}, {card: moss_stag, power: 3, toughness: 3}]
    b: {field: [{card: dwarf, power: 1, toughness: 1}]}
