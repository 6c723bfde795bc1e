title: Snow costs two Factors and brings two dwarves
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 妖精の帳]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {stack: 0, a: {field: [森に迎えられた姫、スノウ, 小人, 小人], factors: [{card: 森に迎えられた姫、スノウ, asleep: true}, {card: 妖精の帳, asleep: true}]}}
  cites: [play.from_hand, stack.enter, ability.trigger]
