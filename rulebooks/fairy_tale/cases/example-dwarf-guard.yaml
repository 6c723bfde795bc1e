title: A dwarf attacks for one and stays active
rulebook: fairy_tale
position:
  step: attack
  a: {field: [小人]}
moves:
  - a: {attack: [小人]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 小人, asleep: false}]}, b: {life: 39}}
  cites: [keyword.guard]
