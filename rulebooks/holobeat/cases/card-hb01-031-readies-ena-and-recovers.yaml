title: 妖狐 七尾 readies one red ena and recovers when the battle ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 妖狐 七尾, down: true}], ena: [{card: 雷獣 レオ, used: true}, {card: 鎌鼬 カマイチ, used: true}, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [雷獣 レオ]}
expect:
  position:
    a: {line1: [{card: 妖狐 七尾, down: false}], ena: [{card: 雷獣 レオ, used: false}, {card: 鎌鼬 カマイチ, used: true}, {card: つくものジャンボ, used: true}]}
