title: The Veil costs nothing but still needs 2F
rulebook: fairy_tale
position:
  a: {hand: [妖精の帳], factors: [妖精の帳], field: [小人]}
moves:
  - a: {play: 妖精の帳, target: 小人}
expect:
  accepted: 0
  refusal: {rule: cost.threshold}
