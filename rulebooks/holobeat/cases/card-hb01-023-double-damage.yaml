title: 滅獣 レオ deals 2 while it is not down
rulebook: holobeat
position:
  step: battle
  a: {line1: [滅獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [鎌鼬 カマイチ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
