title: A link whose unit leaves before it resolves goes to the graveyard
rulebook: fairy_tale
cards:
  - {name: 試験の兵, type: unit, colours: [red], factors: 1, cost: 1, power: 2, toughness: 2}
  - {name: 試験の火花, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}
  - {name: 試験の剣, type: link, target: {in: field, type: unit}, abilities: [{gives: {power: 2}, to: host}]}
position:
  a: {hand: [試験の剣], field: [試験の兵]}
  b: {hand: [試験の火花]}
moves:
  - a: {play: 試験の剣, target: 試験の兵}
  - a: pass
  - b: {play: 試験の火花, target: 試験の兵}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: 0, graveyard: [試験の兵, 試験の剣]}}
