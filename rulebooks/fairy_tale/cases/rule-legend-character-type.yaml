title: Legends of one character type and different names stand together
rulebook: fairy_tale
cards:
  - {name: 試験の別姫, type: unit, legend: true, character: スノウ, power: 1, toughness: 1}
position:
  a: {hand: [試験の別姫], field: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の別姫}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [森に迎えられた姫、スノウ, 試験の別姫]}}
