title: 滅獣 九郎坊 cannot trade with a holobito two lines away
rulebook: holobeat
position:
  step: main
  a: {line1: [雷獣 レオ], line2: [独火魔, つくものジャンボ], hand: [滅獣 九郎坊], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧]}
moves:
  - a: {summon: 滅獣 九郎坊}
  - a: {choose: [雷獣 レオ]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
