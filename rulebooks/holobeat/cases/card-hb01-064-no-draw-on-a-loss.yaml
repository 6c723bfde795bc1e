title: 滅獣 ジャンボ draws nothing when it loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [滅獣 ジャンボ], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}], deck: [とうふ小僧, 天狗 九郎坊, 孤独ノ風, 不死の不死火], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hand: 0, hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
