title: The turn player's trigger goes on the stack first
rulebook: fairy_tale
cards:
  - {name: 試験の亡霊, type: unit, power: 1, toughness: 1, abilities: [{when: destroyed, effect: [{do: gain, amount: 1}]}]}
  - {name: 試験の怨霊, type: unit, power: 1, toughness: 1, abilities: [{when: destroyed, effect: [{do: gain, amount: 2}]}]}
position:
  turn: b
  step: attack
  a: {field: [試験の亡霊]}
  b: {field: [試験の怨霊]}
moves:
  - b: {attack: [試験の怨霊]}
  - b: pass
  - a: pass
  - a: {block: ["試験の亡霊>試験の怨霊"]}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {stack: [{card: 試験の怨霊, ability: 1}, {card: 試験の亡霊, ability: 1}]}
  waiting: [b]
  cites: [ability.trigger]
