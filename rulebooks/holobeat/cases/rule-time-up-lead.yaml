title: At time-up with all else level, the next round's leader wins
rulebook: holobeat
position:
  turn: b
  a: {hearts: [独火魔], deck: [独火魔]}
  b: {hearts: [独火魔], deck: [独火魔]}
moves:
  - a: time_up
  - b: pass
  - b: pass
  - b: pass
  - a: pass
  - a: pass
expect:
  winner: a
  position: {round: 3}
  cites: [round.time_up]
