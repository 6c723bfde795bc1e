title: A multicolour Factor enters asleep
rulebook: fairy_tale
cards:
  - {name: 試験の双色, type: unit, world: ignaria, colours: [red, green], power: 1, toughness: 1}
position:
  a: {hand: [試験の双色]}
moves:
  - a: {factor: 試験の双色}
expect:
  refusal: null
  position: {a: {factors: [{card: 試験の双色, asleep: true}]}}
  cites: [factor.multicolour]
