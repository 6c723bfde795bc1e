title: An attacker can't divide more than its power
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: attack
  a: {field: [試験の将]}
  b: {field: [試験の兵, 小人]}
moves:
  - a: {attack: [試験の将]}
  - a: pass
  - b: pass
  - b: {block: ["試験の兵>試験の将", "小人>試験の将"]}
  - a: pass
  - b: pass
  - a: {divide: [試験の兵, 試験の兵, 小人, 小人]}
expect:
  accepted: 6
  refusal: {rule: combat.divide}
