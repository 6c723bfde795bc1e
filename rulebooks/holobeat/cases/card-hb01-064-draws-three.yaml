title: 滅獣 ジャンボ draws three and deals 2 when it wins with three green ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [滅獣 ジャンボ], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}], deck: [とうふ小僧, 天狗 九郎坊, 孤独ノ風, 不死の不死火], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hand: [とうふ小僧, 天狗 九郎坊, 孤独ノ風]}
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
