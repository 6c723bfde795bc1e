title: Each of a card's abilities has its own activation
rulebook: fairy_tale
cards:
  - {name: 試験の双泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}, {activate: {}, effect: [{do: gain, amount: 2}]}]}
position:
  a: {field: [試験の双泉]}
moves:
  - a: {activate: 試験の双泉, ability: 1}
  - a: pass
  - b: pass
  - a: {activate: 試験の双泉, ability: 2}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {life: 43}}
