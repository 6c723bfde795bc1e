title: Snow brings no dwarves when an effect puts her in
rulebook: fairy_tale
cards:
  - {name: 試験の蘇生, type: action, target: {in: graveyard, type: unit}, effect: [{do: move, cards: target, to: field}]}
position:
  a: {hand: [試験の蘇生], graveyard: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の蘇生, target: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [森に迎えられた姫、スノウ]}}
