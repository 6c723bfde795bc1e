title: "合身 不死火翔 wins for 2 damage, breaking a whole heart"
rulebook: holobeat
position:
  step: battle
  a: {line1: [合身 不死火翔]}
  b: {line1: [つくものジャンボ], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: つくものジャンボ, down: true}], hearts: [{card: 雷獣 レオ, down: false}], check: [独火魔]}
