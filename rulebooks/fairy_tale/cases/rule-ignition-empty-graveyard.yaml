title: With an empty graveyard, Ignition still wakes every Factor that is partly red
rulebook: fairy_tale
cards:
  - {name: 試験の双色, type: unit, world: ignaria, colours: [red, green], power: 1, toughness: 1}
  - {name: 試験の灰, type: relic, world: ignaria}
position:
  a: {exceeds: [イグナリア・イグニッション], factors: [{card: 試験の双色, asleep: true}, {card: 試験の灰, asleep: true}]}
moves:
  - a: {liberate: イグナリア・イグニッション}
expect:
  refusal: null
  position: {a: {factors: [{card: 試験の双色, asleep: false}, {card: 試験の灰, asleep: true}]}}
