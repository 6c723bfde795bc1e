title: A trigger names its target as it goes on the stack
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の射手, type: unit, power: 1, toughness: 1, abilities: [{when: enter, target: {in: field, whose: opponent, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}]}
position:
  a: {hand: [試験の射手]}
  b: {field: [森に迎えられた姫、スノウ, 試験の兵]}
moves:
  - a: {play: 試験の射手}
  - a: pass
  - b: pass
  - a: {choose: [試験の兵]}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {field: [森に迎えられた姫、スノウ], graveyard: [試験の兵]}}
  cites: [target.choose]
