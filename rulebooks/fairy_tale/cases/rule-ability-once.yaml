title: An activated ability is refused the second time in a turn
rulebook: fairy_tale
cards:
  - {name: 試験の泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}]}
position:
  a: {field: [試験の泉]}
moves:
  - a: {activate: 試験の泉}
  - a: pass
  - b: pass
  - a: {activate: 試験の泉}
expect:
  accepted: 3
  refusal: {rule: ability.once}
  position: {a: {life: 41}}
