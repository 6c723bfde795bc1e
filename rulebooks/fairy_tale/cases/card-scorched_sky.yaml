title: Scorched Sky does what its text says
rulebook: fairy_tale
position:
  step: start
  a: {field: [scorched_sky]}
moves:
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    a: {life: 40}
    b: {life: 38}
