title: Tonerica, Queen of Garlands does what its text says
rulebook: fairy_tale
position:
  a:
    field: [tonerica_gardener]
    hand: [tonerica_queen]
    factors: [moss_stag, lantern_page, moss_stag, moss_stag]
moves:
  - a: {play: tonerica_queen}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [tonerica_gardener]}
expect:
  refusal: null
  position:
    a:
      field: [{card: tonerica_queen, power: 5, toughness: 5}, {card: tonerica_gardener, power: 4, toughness: 4, asleep: false, attacking: true}]
