title: 滅獣 九郎坊 trades lines with the stack next to it
rulebook: holobeat
position:
  step: main
  a: {line1: [雷獣 レオ], line2: [独火魔, つくものジャンボ], hand: [滅獣 九郎坊], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧]}
moves:
  - a: {summon: 滅獣 九郎坊}
  - a: {choose: [独火魔]}
expect:
  position:
    a: {line1: [雷獣 レオ], line2: [滅獣 九郎坊], line3: [独火魔, つくものジャンボ]}
