title: One unit can't block two attackers
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: attack
  a: {field: [試験の兵, 試験の将]}
  b: {field: [森に迎えられた姫、スノウ]}
moves:
  - a: {attack: [試験の兵, 試験の将]}
  - a: pass
  - b: pass
  - b: {block: ["森に迎えられた姫、スノウ>試験の兵", "森に迎えられた姫、スノウ>試験の将"]}
expect:
  accepted: 3
  refusal: {rule: combat.declaring}
