title: An order's extra toughness saves a unit
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の火花, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}
  - {name: 試験の号令, type: order, abilities: [{gives: {toughness: 1}, to: {in: field, type: unit}}]}
position:
  a: {hand: [試験の火花]}
  b: {field: [試験の号令, 試験の兵]}
moves:
  - a: {play: 試験の火花, target: 試験の兵}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {field: [試験の号令, {card: 試験の兵, damage: 2}]}}
