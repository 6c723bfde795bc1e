title: 滅獣 七尾 deals 2 and recovers when the battle ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 滅獣 七尾, down: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {keep: 独火魔}
expect:
  position:
    a: {line1: [{card: 滅獣 七尾, down: false}]}
    b: {hearts: [{card: 独火魔, down: false}], hand: [独火魔]}
