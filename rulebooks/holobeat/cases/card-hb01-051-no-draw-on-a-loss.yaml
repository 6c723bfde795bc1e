title: バクヘリコン draws nothing when it loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [バクヘリコン], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [{card: バクヘリコン, down: true}], hand: 0}
