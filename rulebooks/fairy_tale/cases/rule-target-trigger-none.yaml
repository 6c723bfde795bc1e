title: A trigger with no target is dropped
rulebook: fairy_tale
cards:
  - {name: 試験の射手, type: unit, power: 1, toughness: 1, abilities: [{when: enter, target: {in: field, whose: opponent, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}]}
position:
  a: {hand: [試験の射手]}
moves:
  - a: {play: 試験の射手}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [試験の射手]}}
  cites: [target.choose]
