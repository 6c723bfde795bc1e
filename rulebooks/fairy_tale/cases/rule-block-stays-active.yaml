title: A blocker stays active, even one that has just entered
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: attack
  a: {field: [試験の兵]}
  b: {field: [{card: 試験の将, fresh: true}]}
moves:
  - a: {attack: [試験の兵]}
  - a: pass
  - b: pass
  - b: {block: ["試験の将>試験の兵"]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {graveyard: [試験の兵]}, b: {life: 40, field: [{card: 試験の将, asleep: false, damage: 2}]}}
  cites: [combat.block]
