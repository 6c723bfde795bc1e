title: Drawing the last card is no loss
rulebook: fairy_tale
position:
  step: draw
  a: {deck: [妖精の帳]}
moves:
  - a: {draw: 1}
expect:
  refusal: null
  position: {a: {deck: 0, hand: 1}}
  winner: null
