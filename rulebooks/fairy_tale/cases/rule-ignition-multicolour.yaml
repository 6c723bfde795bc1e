title: Ignition returns a multicolour card active, and leaves the opponent alone
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の双色, type: unit, world: ignaria, colours: [red, green], power: 1, toughness: 1}
  - {name: 試験の混色, type: unit, colours: [white, blue], power: 1, toughness: 1}
  - {name: 試験の火蜥蜴, type: unit, world: ignaria, colours: [red], power: 1, toughness: 1}
position:
  a: {exceeds: [イグナリア・イグニッション], graveyard: [試験の双色], factors: [{card: 試験の混色, asleep: true}]}
  b: {graveyard: [試験の火蜥蜴], factors: [{card: 試験の兵, asleep: true}]}
moves:
  - a: {liberate: イグナリア・イグニッション}
expect:
  refusal: null
  position: {a: {factors: [{card: 試験の双色, asleep: false}, {card: 試験の混色, asleep: true}]}, b: {graveyard: [試験の火蜥蜴], factors: [{card: 試験の兵, asleep: true}]}}
