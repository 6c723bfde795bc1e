title: An Exceed whose condition fails is refused
rulebook: fairy_tale
cards:
  - {name: 試験の秘技, type: exceed, world: fableune, requires: {in: field, type: unit}, effect: [{do: gain, amount: 5}]}
position:
  a: {exceeds: [試験の秘技]}
moves:
  - a: {liberate: 試験の秘技}
expect:
  accepted: 0
  refusal: {rule: liberation.use}
  position: {a: {liberations: 1}}
