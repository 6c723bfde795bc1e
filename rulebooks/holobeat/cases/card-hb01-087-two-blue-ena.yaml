title: 豆腐ナイスガイ looks at nothing with only two blue ena
rulebook: holobeat
position:
  step: main
  a: {hand: [豆腐ナイスガイ], ena: [とうふ小僧, とうふ小僧, 雷獣 レオ], deck: [雷獣 レオ, 電光攻火, つくものジャンボ]}
moves:
  - a: {summon: 豆腐ナイスガイ}
expect:
  position:
    a: {line1: [豆腐ナイスガイ], hand: 0, looking: 0, deck: [雷獣 レオ, 電光攻火, つくものジャンボ]}
