title: Unblocked attackers deal their power and go to sleep
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の巨人, type: unit, power: 5, toughness: 5}
position:
  step: attack
  a: {field: [試験の兵, 試験の巨人]}
  b: {field: [森に迎えられた姫、スノウ]}
moves:
  - a: {attack: [試験の兵, 試験の巨人]}
  - a: pass
  - b: pass
  - b: {block: []}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [{card: 試験の兵, asleep: true}, {card: 試験の巨人, asleep: true}]}, b: {life: 33}}
  cites: [combat.attack, combat.damage, combat.declaring]
