title: Clay Sentry does what its text says
rulebook: fairy_tale
position:
  step: attack
  a: {field: [clay_sentry]}
moves:
  - a: {attack: [clay_sentry]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {field: [{card: clay_sentry, asleep: false}]}
    b: {life: 38}
