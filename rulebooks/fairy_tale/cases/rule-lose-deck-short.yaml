title: Choosing two with one card left loses
rulebook: fairy_tale
position:
  step: draw
  a: {deck: [妖精の帳]}
moves:
  - a: {draw: 2}
expect:
  refusal: null
  winner: b
  cites: [lose.deck]
