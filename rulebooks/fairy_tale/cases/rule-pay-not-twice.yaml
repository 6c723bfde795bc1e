title: One Factor can't sleep and be discarded in one payment
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [{card: 森に迎えられた姫、スノウ, handle: c1}, 妖精の帳]}
moves:
  - a: {play: 森に迎えられた姫、スノウ, pay: [c1, c1]}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
