title: Gravekeeper Crow does what its text says
rulebook: fairy_tale
position:
  a: {field: [{card: grave_crow, damage: 2}]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {graveyard: [grave_crow]}
    b: {life: 38}
