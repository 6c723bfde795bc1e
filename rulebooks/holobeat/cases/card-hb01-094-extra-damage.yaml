title: "After another waza, 合術 うつし身の撃 adds 4000 and a point of damage"
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], hand: [無知の視, 合術 うつし身の撃], ena: [とうふ小僧, とうふ小僧, とうふ小僧]}
  b: {line1: [独火魔], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: {waza: 合術 うつし身の撃}
  - b: pass
  - a: pass
expect:
  position:
    a: {line1: [{card: とうふ小僧, power: 11000}]}
    b: {hearts: [{card: 雷獣 レオ, down: false}], check: [独火魔]}
