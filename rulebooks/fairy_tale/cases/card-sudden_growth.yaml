title: Overnight Growth does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf], hand: [sudden_growth], factors: [moss_stag]}
moves:
  - a: {play: sudden_growth, target: dwarf}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [{card: dwarf, power: 4, toughness: 4}], graveyard: [sudden_growth]}
