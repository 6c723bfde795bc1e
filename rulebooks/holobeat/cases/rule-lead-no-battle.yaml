title: With no battle in line 1 the lead swaps
rulebook: holobeat
position:
  turn: b
  b: {deck: [独火魔]}
moves:
  - b: pass
expect:
  waiting: [b]
  position: {round: 3, lead: b}
  cites: [round.lead]
