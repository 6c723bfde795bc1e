title: An ability used in one's own turn works again in the opponent's
rulebook: fairy_tale
cards:
  - {name: 試験の泉, type: relic, abilities: [{activate: {}, effect: [{do: gain, amount: 1}]}]}
position:
  step: second_build
  a: {field: [試験の泉]}
  b: {deck: [妖精の帳, 妖精の帳]}
moves:
  - a: {activate: 試験の泉}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - b: {draw: 1}
  - b: pass
  - a: {activate: 試験の泉}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: b, a: {life: 42}}
  cites: [turn.once]
