title: Of two legends of one name that an effect returns together, only one arrives
rulebook: fairy_tale
position:
  a:
    graveyard: [{card: kagreo_squire, handle: c1}, {card: kagreo_squire, handle: c2}]
    exceeds: [ashen_host]
moves:
  - a: {liberate: ashen_host}
  - a: {choose: [c1, c2]}
expect:
  refusal: null
  position: {a: {field: [kagreo_squire], graveyard: [kagreo_squire]}}
