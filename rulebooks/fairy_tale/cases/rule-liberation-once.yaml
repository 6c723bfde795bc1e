title: A second Exceed is refused
rulebook: fairy_tale
cards:
  - {name: 試験の奥義, type: exceed, world: fableune, effect: [{do: damage_player, amount: 5}]}
  - {name: 試験の秘技, type: exceed, world: fableune, requires: {in: field, type: unit}, effect: [{do: gain, amount: 5}]}
position:
  a: {exceeds: [試験の奥義, 試験の秘技], field: [小人]}
moves:
  - a: {liberate: 試験の奥義}
  - a: {liberate: 試験の秘技}
expect:
  accepted: 1
  refusal: {rule: liberation.once}
