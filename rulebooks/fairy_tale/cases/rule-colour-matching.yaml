title: A two-colour Factor takes whichever colour is still missing
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の双色, type: unit, world: ignaria, colours: [red, green], power: 1, toughness: 1}
position:
  a: {hand: [試験の双色], factors: [試験の双色], field: [試験の兵]}
moves:
  - a: {play: 試験の双色}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [試験の兵, 試験の双色]}}
