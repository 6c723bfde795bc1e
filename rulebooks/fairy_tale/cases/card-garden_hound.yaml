title: Garden Watchdog does what its text says
rulebook: fairy_tale
position:
  a: {field: [garden_hound, tonerica_gardener]}
  b: {field: [garden_hound, snow]}
expect:
  refusal: null
  position:
    a: {field: [{card: garden_hound, power: 5, toughness: 4}, tonerica_gardener]}
    b: {field: [{card: garden_hound, power: 3, toughness: 2}, snow]}
