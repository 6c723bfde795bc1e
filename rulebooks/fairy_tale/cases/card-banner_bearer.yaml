title: Bearer of the Black Banner does what its text says
rulebook: fairy_tale
position:
  a: {field: [banner_bearer, kagreo_squire, kagreo_tyrant]}
expect:
  refusal: null
  position:
    a:
      field: [{card: banner_bearer, power: 3, toughness: 3}, {card: kagreo_squire, power: 6, toughness: 4}, {card: kagreo_tyrant, power: 8, toughness: 7}]
