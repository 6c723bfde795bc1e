title: Two Factors could pay 1C but fall short of 3F
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  a: {hand: [試験の将], factors: [試験の兵, 試験の兵]}
moves:
  - a: {play: 試験の将}
expect:
  accepted: 0
  refusal: {rule: cost.threshold}
