title: Four damage over one turn destroys Snow
rulebook: fairy_tale
cards:
  - {name: 試験の火花, type: action, quick: true, target: {in: field, whose: both, type: unit}, effect: [{do: damage, cards: target, amount: 2}]}
position:
  a: {hand: [試験の火花, 試験の火花]}
  b: {field: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の火花, target: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: {play: 試験の火花, target: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {b: {field: 0, graveyard: [森に迎えられた姫、スノウ]}}
  cites: [unit.destroyed]
