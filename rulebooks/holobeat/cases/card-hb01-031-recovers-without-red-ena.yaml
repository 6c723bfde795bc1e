title: 妖狐 七尾 recovers even with no red ena to ready
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 妖狐 七尾, down: true}], ena: [{card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [{card: 妖狐 七尾, down: false}], ena: [{card: つくものジャンボ, used: true}]}
