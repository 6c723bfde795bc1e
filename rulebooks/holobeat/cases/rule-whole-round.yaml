title: Both players draw, charge and summon before the battles, and then a new round starts
rulebook: holobeat
position:
  step: draw
  a: {deck: [雷獣 レオ, ハグレ犬神], hand: [鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠], hearts: [独火魔]}
  b: {deck: [つくものジャンボ, 独火魔], hearts: [独火魔]}
moves:
  - a: {charge: 鎌鼬 カマイチ}
  - a: {summon: 雷獣 レオ}
  - a: pass
  - b: {charge: つくものジャンボ}
  - b: pass
  - a: pass
  - b: pass
expect:
  waiting: [a]
  position: {round: 3, lead: a, step: charge, a: {line1: [雷獣 レオ], hand: [ハグレ犬神]}, b: {hand: [独火魔], hearts: [{card: 独火魔, down: true}]}}
  cites: [round.phases, round.lead, summon.order, summon.draw, summon.charge, summon.main]
