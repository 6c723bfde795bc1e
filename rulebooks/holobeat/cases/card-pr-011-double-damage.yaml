title: "合身 レオジン wins for 2 damage, breaking a whole heart"
rulebook: holobeat
position:
  step: battle
  a: {line1: [合身 レオジン]}
  b: {line1: [つくものジャンボ], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: つくものジャンボ, down: true}], hearts: [{card: 雷獣 レオ, down: false}], check: [独火魔]}
