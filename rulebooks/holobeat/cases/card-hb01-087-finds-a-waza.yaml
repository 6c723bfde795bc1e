title: 豆腐ナイスガイ takes a waza from the top five and orders the rest under the deck
rulebook: holobeat
position:
  step: main
  a: {hand: [豆腐ナイスガイ], ena: [とうふ小僧, とうふ小僧, とうふ小僧], deck: [雷獣 レオ, つくものジャンボ, とうふ小僧, 独火魔, 電光攻火, 翠炎よ、燃えさかれ！]}
moves:
  - a: {summon: 豆腐ナイスガイ}
  - a: {choose: [電光攻火]}
  - a: {choose: [独火魔, 雷獣 レオ, とうふ小僧, つくものジャンボ]}
expect:
  position:
    a: {hand: [電光攻火], deck: [翠炎よ、燃えさかれ！, 独火魔, 雷獣 レオ, とうふ小僧, つくものジャンボ], looking: 0}
