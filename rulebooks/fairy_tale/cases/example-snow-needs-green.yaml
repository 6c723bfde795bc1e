title: Snow is refused without anything green
rulebook: fairy_tale
position:
  a: {hand: [森に迎えられた姫、スノウ], factors: [妖精の帳, 妖精の帳]}
moves:
  - a: {play: 森に迎えられた姫、スノウ}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
