title: Ember Sprite does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [{card: ember, fresh: true}]}
moves:
  - a: {attack: [ember]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    b: {life: 39}
