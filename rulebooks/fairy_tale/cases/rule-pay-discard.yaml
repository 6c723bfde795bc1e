title: Sleeping Factors pay by being discarded, and count for F and colour first
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [{card: 森に迎えられた姫、スノウ, asleep: true}, {card: 妖精の帳, asleep: true}]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {field: [森に迎えられた姫、スノウ], factors: 0, graveyard: [森に迎えられた姫、スノウ, 妖精の帳]}}
  cites: [cost.pay]
