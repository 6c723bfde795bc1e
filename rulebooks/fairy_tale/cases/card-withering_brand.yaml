title: Withering Brand does what its text says
rulebook: fairy_tale
position:
  b: {field: [moss_stag]}
  a: {hand: [withering_brand], factors: [grave_crow, cinder_hound]}
moves:
  - a: {play: withering_brand, target: moss_stag}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: [{card: moss_stag, power: 1, toughness: 1}]}
