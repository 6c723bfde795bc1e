title: The next player gets a Factor of their own
rulebook: fairy_tale
position:
  step: end
  factor_placed: true
  b: {deck: [妖精の帳, 妖精の帳]}
moves:
  - b: {draw: 1}
  - b: {factor: 妖精の帳}
expect:
  refusal: null
  position: {b: {factors: [妖精の帳]}}
