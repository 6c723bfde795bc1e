title: The Veil can't be played with nothing to target
rulebook: fairy_tale
position:
  a: {factors: [妖精の帳, 妖精の帳], hand: [妖精の帳], deck: [森に迎えられた姫、スノウ]}
moves:
  - a: {play: 妖精の帳}
expect:
  accepted: 0
  refusal: {rule: target.choose}
