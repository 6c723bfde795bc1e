title: An effect that would put in a second Snow does nothing
rulebook: fairy_tale
cards:
  - {name: 試験の蘇生, type: action, target: {in: graveyard, type: unit}, effect: [{do: move, cards: target, to: field}]}
position:
  a: {hand: [試験の蘇生], field: [森に迎えられた姫、スノウ], graveyard: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 試験の蘇生, target: 森に迎えられた姫、スノウ@a.graveyard}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [森に迎えられた姫、スノウ], graveyard: [森に迎えられた姫、スノウ, 試験の蘇生]}}
  cites: [play.second_legend]
