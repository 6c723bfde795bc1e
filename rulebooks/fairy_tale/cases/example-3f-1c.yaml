title: 3F/1C needs three Factors, awake or not, and takes only one
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
position:
  a: {hand: [試験の将], factors: [試験の兵, {card: 妖精の帳, asleep: true}, {card: 妖精の帳, asleep: true}]}
moves:
  - a: {play: 試験の将, pay: [試験の兵]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [試験の将], factors: [{card: 試験の兵, asleep: true}, {card: 妖精の帳, asleep: true}, {card: 妖精の帳, asleep: true}], graveyard: 0}}
  cites: [cost.pay, stack.enter]
