title: A sleeping unit can't block
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  step: attack
  a: {field: [試験の兵]}
  b: {field: [{card: 森に迎えられた姫、スノウ, asleep: true}, 小人]}
moves:
  - a: {attack: [試験の兵]}
  - a: pass
  - b: pass
  - b: {block: ["森に迎えられた姫、スノウ>試験の兵"]}
expect:
  accepted: 3
  refusal: {rule: combat.block}
