title: 義勇のベニテン deals 2 to the player when it wins
rulebook: holobeat
position:
  step: battle
  a: {line1: [義勇のベニテン], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: 雷獣 レオ, down: true}], hearts: [{card: 独火魔, down: false}], check: 1}
