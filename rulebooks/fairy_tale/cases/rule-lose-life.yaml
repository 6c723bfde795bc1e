title: Exactly 0 life loses when no Liberation is left
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: attack
  a: {field: [試験の兵]}
  b: {life: 2, liberations: 0}
moves:
  - a: {attack: [試験の兵]}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: a
  cites: [lose.life]
