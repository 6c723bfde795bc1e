title: The draw can't be skipped
rulebook: fairy_tale
position:
  step: draw
  a: {deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - a: {draw: 0}
expect:
  accepted: 0
  refusal: {rule: turn.draw}
