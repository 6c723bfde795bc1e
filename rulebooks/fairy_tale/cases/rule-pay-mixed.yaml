title: One payment may sleep one Factor and discard another, of any colour
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 妖精の帳, {card: 試験の兵, asleep: true}]}
moves:
  - a: {play: 森に迎えられた姫、スノウ, pay: [妖精の帳, 試験の兵]}
expect:
  refusal: null
  position: {a: {factors: [{card: 森に迎えられた姫、スノウ, asleep: false}, {card: 妖精の帳, asleep: true}], graveyard: [試験の兵]}}
  cites: [cost.pay]
