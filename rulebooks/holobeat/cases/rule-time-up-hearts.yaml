title: At time-up one more round is played, and then a down heart counts
rulebook: holobeat
position:
  turn: b
  a: {hearts: [独火魔], deck: [独火魔]}
  b: {hearts: [{card: 独火魔, down: true}, 独火魔], deck: [独火魔]}
moves:
  - a: time_up
  - b: pass
  - b: pass
  - b: pass
  - a: pass
  - a: pass
expect:
  winner: b
  position: {round: 3}
  cites: [round.time_up]
