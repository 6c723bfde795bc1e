title: One Factor can serve two separate payments
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  a: {hand: [試験の兵, 試験の兵], factors: [試験の将]}
moves:
  - a: {play: 試験の兵}
  - a: pass
  - b: pass
  - a: {play: 試験の兵}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [試験の兵, 試験の兵], factors: 0, graveyard: [試験の将]}}
