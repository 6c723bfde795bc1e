title: Royal Tourney does what its text says
rulebook: fairy_tale
position:
  a: {field: [dwarf], hand: [tourney_ground], factors: [moss_stag]}
  b: {field: [snow]}
moves:
  - a: {play: tourney_ground}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [tourney_ground, {card: dwarf, power: 3, toughness: 1}]}
    b: {field: [{card: snow, power: 2, toughness: 4}]}
