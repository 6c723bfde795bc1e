title: A veiled blocker deals nothing and still takes damage
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  step: attack
  a: {field: [試験の兵]}
  b: {field: [試験の将], factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {attack: [試験の兵]}
  - a: pass
  - b: pass
  - b: {block: ["試験の将>試験の兵"]}
  - a: pass
  - b: {play: 妖精の帳, target: 試験の将}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 試験の兵, damage: 0}]}, b: {field: [{card: 試験の将, damage: 2}]}}
  cites: [damage.prevented]
