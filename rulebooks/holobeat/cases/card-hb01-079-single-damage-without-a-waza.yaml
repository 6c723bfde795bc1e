title: 義彦と正義の九郎坊 deals 1 when it is only boosted
rulebook: holobeat
position:
  step: battle
  a: {line1: [義彦と正義の九郎坊], hand: [天狗 九郎坊], ena: [とうふ小僧, とうふ小僧, とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [鎌鼬 カマイチ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {boost: 天狗 九郎坊}
  - b: pass
  - a: pass
expect:
  position:
    b: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
