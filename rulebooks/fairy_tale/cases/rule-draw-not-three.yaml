title: Three cards are too many
rulebook: fairy_tale
position:
  step: draw
  a: {deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - a: {draw: 3}
expect:
  accepted: 0
  refusal: {rule: turn.draw}
