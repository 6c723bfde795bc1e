title: A relic and an order stay on the field
rulebook: fairy_tale
cards:
  - {name: 試験の石, type: relic}
  - {name: 試験の号令, type: order, abilities: [{gives: {toughness: 1}, to: {in: field, type: unit}}]}
position:
  step: second_build
  a: {hand: [試験の石, 試験の号令]}
moves:
  - a: {play: 試験の石}
  - a: pass
  - b: pass
  - a: {play: 試験の号令}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [試験の石, 試験の号令], graveyard: 0}}
  cites: [stack.enter]
