title: Ignition turns the イグナリア graveyard into active Factors and wakes the red ones
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の将, type: unit, colours: [red], factors: 3, cost: 1, power: 3, toughness: 3}
  - {name: 試験の火蜥蜴, type: unit, world: ignaria, colours: [red], power: 1, toughness: 1}
  - {name: 試験の灰, type: relic, world: ignaria}
position:
  a: {exceeds: [イグナリア・イグニッション], graveyard: [試験の火蜥蜴, 試験の灰, 試験の将], factors: [{card: 試験の兵, asleep: true}, {card: 妖精の帳, asleep: true}]}
moves:
  - a: {liberate: イグナリア・イグニッション}
expect:
  refusal: null
  position: {a: {graveyard: [試験の将], liberations: 0, factors: [{card: 試験の火蜥蜴, asleep: false}, {card: 試験の灰, asleep: false}, {card: 試験の兵, asleep: false}, {card: 妖精の帳, asleep: true}]}}
  cites: [liberation.use]
