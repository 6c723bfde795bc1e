title: Forest Feast does what its text says
rulebook: fairy_tale
position:
  a: {hand: [forest_feast], factors: [moss_stag, lantern_page]}
moves:
  - a: {play: forest_feast, mode: 1}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [dwarf, dwarf], graveyard: [forest_feast]}
