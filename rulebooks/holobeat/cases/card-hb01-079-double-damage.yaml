title: 義彦と正義の九郎坊 deals 2 with a waza in use and three blue ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [義彦と正義の九郎坊], hand: [無知の視], ena: [とうふ小僧, とうふ小僧, とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [鎌鼬 カマイチ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: pass
expect:
  position:
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
