title: 闘牛合 ヘッドナグル lets each player turn one waza in the graveyard into a used ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [闘牛合 ヘッドナグル], graveyard: [あさき夢見じ 世はyo！ yo！, 電光攻火, とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], graveyard: [翠炎よ、燃えさかれ！, つくものジャンボ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [あさき夢見じ 世はyo！ yo！]}
  - b: {choose: [翠炎よ、燃えさかれ！]}
expect:
  position:
    a: {ena: [{card: あさき夢見じ 世はyo！ yo！, used: true}], graveyard: [電光攻火, とうふ小僧]}
    b: {ena: [{card: 翠炎よ、燃えさかれ！, used: true}], graveyard: [つくものジャンボ]}
