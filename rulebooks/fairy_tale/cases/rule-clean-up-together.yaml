title: Damage and the boost that kept a unit alive end together
rulebook: fairy_tale
cards:
  - {name: 試験の火花, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}
  - {name: 試験の鼓舞, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: modify, cards: target, gives: {power: 2, toughness: 2}}]}
position:
  step: second_build
  a: {field: [小人], hand: [試験の鼓舞, 試験の火花]}
  b: {deck: [妖精の帳, 妖精の帳]}
moves:
  - a: {play: 試験の鼓舞, target: 小人}
  - a: pass
  - b: pass
  - a: {play: 試験の火花, target: 小人}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: b, a: {field: [{card: 小人, damage: 0}]}}
  cites: [turn.clean_up]
