title: Each copy has its own activation
rulebook: fairy_tale
cards:
  - {name: 試験の泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}]}
position:
  a: {field: [{card: 試験の泉, handle: c1}, {card: 試験の泉, handle: c2}]}
moves:
  - a: {activate: c1}
  - a: pass
  - b: pass
  - a: {activate: c2}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 42}}
