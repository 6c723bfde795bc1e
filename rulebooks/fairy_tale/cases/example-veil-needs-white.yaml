title: The Veil costs nothing but still needs white
rulebook: fairy_tale
position:
  a: {hand: [妖精の帳], factors: [森に迎えられた姫、スノウ, 森に迎えられた姫、スノウ], field: [小人]}
moves:
  - a: {play: 妖精の帳, target: 小人}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
