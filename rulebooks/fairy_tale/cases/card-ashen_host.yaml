title: The Host Returns from Ash does what its text says
rulebook: fairy_tale
position:
  a: {exceeds: [ashen_host], graveyard: [cinder_hound, cinder_hound, grave_crow]}
moves:
  - a: {liberate: ashen_host}
  - a: {choose: [cinder_hound, grave_crow]}
expect:
  refusal: null
  position:
    a: {field: [cinder_hound, grave_crow], graveyard: [cinder_hound]}
