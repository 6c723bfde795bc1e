title: Oaken Mail does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf], hand: [oak_mail], factors: [moss_stag]}
moves:
  - a: {play: oak_mail, target: dwarf}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [{card: dwarf, power: 3, toughness: 4}, oak_mail]}
