title: Knight of the Briar Hedge does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [cinder_hound]}
  b: {field: [thorn_knight]}
moves:
  - a: {attack: [cinder_hound]}
  - a: pass
  - b: pass
  - b: {block: [thorn_knight>cinder_hound]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {field: [{card: thorn_knight, power: 6, toughness: 6}]}
