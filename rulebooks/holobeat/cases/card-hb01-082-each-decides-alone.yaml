title: 闘牛合 ヘッドナグル still lets the opponent gain an ena when its own player declines
rulebook: holobeat
position:
  step: battle
  a: {line1: [闘牛合 ヘッドナグル], graveyard: [あさき夢見じ 世はyo！ yo！, 電光攻火, とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], graveyard: [翠炎よ、燃えさかれ！, つくものジャンボ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: []}
  - b: {choose: [翠炎よ、燃えさかれ！]}
expect:
  position:
    a: {ena: 0, graveyard: 3}
    b: {ena: [{card: 翠炎よ、燃えさかれ！, used: true}]}
