title: Snow survives a blow of three and deals nothing back
rulebook: fairy_tale
cards:
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: attack
  a: {field: [試験の将]}
  b: {field: [森に迎えられた姫、スノウ]}
moves:
  - a: {attack: [試験の将]}
  - a: pass
  - b: pass
  - b: {block: ["森に迎えられた姫、スノウ>試験の将"]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 試験の将, damage: 0}]}, b: {life: 40, field: [{card: 森に迎えられた姫、スノウ, damage: 3}]}}
  cites: [combat.damage]
