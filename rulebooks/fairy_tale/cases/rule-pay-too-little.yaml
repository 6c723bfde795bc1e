title: One Factor doesn't pay 2C
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [森に迎えられた姫、スノウ, 妖精の帳]}
moves:
  - a: {play: 森に迎えられた姫、スノウ, pay: [妖精の帳]}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
