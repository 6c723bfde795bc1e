title: バクヘリコン draws one and deals 2 when it wins
rulebook: holobeat
position:
  step: battle
  a: {line1: [バクヘリコン], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hand: [とうふ小僧]}
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
