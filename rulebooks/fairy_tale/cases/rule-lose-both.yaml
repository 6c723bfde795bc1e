title: Both stay at 0 life, and the match is drawn
rulebook: fairy_tale
cards:
  - {name: 試験の共倒れ, type: action, effect: [{do: lose, amount: 5}, {do: lose, who: opponent, amount: 5}]}
position:
  a: {life: 5, hand: [試験の共倒れ], exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
  b: {life: 5, exceeds: [物語は終わらない], deck: [妖精の帳, 妖精の帳, 妖精の帳]}
moves:
  - a: {play: 試験の共倒れ}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  winner: draw
  cites: [lose.both]
