title: A sleeping unit can't attack
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: attack
  a: {field: [{card: 試験の兵, asleep: true}, 小人]}
moves:
  - a: {attack: [試験の兵]}
expect:
  accepted: 0
  refusal: {rule: combat.attack}
