title: Powder Beetle does what its text says
rulebook: fairy_tale
position:
  a: {field: [powder_beetle], factors: [cinder_hound]}
moves:
  - a: {activate: powder_beetle}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {graveyard: [powder_beetle], factors: [{card: cinder_hound, asleep: true}]}
    b: {life: 37}
