title: The winner in line 1 takes the lead, whoever wins further out
rulebook: holobeat
position:
  step: battle
  a: {line1: [鎌鼬 カマイチ], line2: [ハグレ犬神], hearts: [独火魔], deck: [独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔], deck: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  waiting: [b]
  position: {round: 3, lead: b}
  cites: [round.lead, battle.lines]
