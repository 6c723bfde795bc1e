title: With both at 0, the turn player is asked first
rulebook: fairy_tale
cards:
  - {name: 試験の共倒れ, type: action, effect: [{do: lose, amount: 5}, {do: lose, who: opponent, amount: 5}]}
position:
  turn: b
  a: {life: 5}
  b: {life: 5, hand: [試験の共倒れ]}
moves:
  - b: {play: 試験の共倒れ}
  - b: pass
  - a: pass
expect:
  refusal: null
  waiting: [b]
  winner: null
  cites: [liberation.rebirth_asked]
