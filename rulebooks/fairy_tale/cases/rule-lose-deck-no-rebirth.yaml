title: 再誕 doesn't save a player who can't draw
rulebook: fairy_tale
position:
  a: {exceeds: [物語は終わらない], hand: [妖精の帳], factors: [妖精の帳, 妖精の帳], field: [小人]}
moves:
  - a: {play: 妖精の帳, target: 小人}
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: b
  cites: [lose.deck]
