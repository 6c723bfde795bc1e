title: A dwarf on the field is green enough for Snow
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [妖精の帳, 妖精の帳], field: [小人]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [森に迎えられた姫、スノウ, 小人, 小人, 小人]}}
