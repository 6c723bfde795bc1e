title: Glass Unicorn does what its text says
rulebook: fairy_tale
position:
  a: {field: [{card: glass_unicorn, damage: 3}]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 43, graveyard: [glass_unicorn]}
