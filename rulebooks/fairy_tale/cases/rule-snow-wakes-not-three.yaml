title: Snow can't wake three Factors
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  a: {field: [森に迎えられた姫、スノウ, 小人, 小人], factors: [{card: 森に迎えられた姫、スノウ, asleep: true}, {card: 妖精の帳, asleep: true}, {card: 試験の兵, asleep: true}]}
moves:
  - a: {activate: 森に迎えられた姫、スノウ, mode: 2}
  - a: pass
  - b: pass
  - a: {choose: [森に迎えられた姫、スノウ, 妖精の帳, 試験の兵]}
expect:
  accepted: 3
  refusal: {rule: effect.choose}
