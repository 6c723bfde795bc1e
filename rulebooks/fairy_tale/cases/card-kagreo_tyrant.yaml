title: Kagreo, Lord of Black Fire does what its text says
rulebook: fairy_tale
position:
  a: {field: [{card: kagreo_tyrant, fresh: true}, {card: cinder_hound, damage: 2}]}
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {attack: [kagreo_tyrant]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 32}
