title: The second build phase gives no second Factor
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ, 妖精の帳], field: [小人]}
moves:
  - a: {factor: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: {attack: [小人]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {factor: 妖精の帳}
expect:
  accepted: 8
  refusal: {rule: factor.place}
  position: {step: second_build}
