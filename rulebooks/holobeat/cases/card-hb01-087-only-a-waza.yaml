title: 豆腐ナイスガイ cannot take a holobito from the five
rulebook: holobeat
position:
  step: main
  a: {hand: [豆腐ナイスガイ], ena: [とうふ小僧, とうふ小僧, とうふ小僧], deck: [雷獣 レオ, つくものジャンボ, とうふ小僧, 独火魔, 電光攻火, 翠炎よ、燃えさかれ！]}
moves:
  - a: {summon: 豆腐ナイスガイ}
  - a: {choose: [独火魔]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
