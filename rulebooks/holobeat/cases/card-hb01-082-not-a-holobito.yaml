title: 闘牛合 ヘッドナグル cannot turn a holobito card into an ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [闘牛合 ヘッドナグル], graveyard: [あさき夢見じ 世はyo！ yo！, 電光攻火, とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], graveyard: [翠炎よ、燃えさかれ！, つくものジャンボ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [とうふ小僧]}
expect:
  accepted: 2
  refusal: {rule: effect.choose}
