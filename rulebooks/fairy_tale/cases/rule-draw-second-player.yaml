title: The second player may draw two at once
rulebook: fairy_tale
position:
  step: end
  turn_number: 1
  b: {deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - b: {draw: 2}
expect:
  refusal: null
  position: {turn: b, b: {hand: 2}}
