title: Each player may have a Snow
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ]}
  b: {field: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [森に迎えられた姫、スノウ, 小人, 小人]}, b: {field: [森に迎えられた姫、スノウ]}}
