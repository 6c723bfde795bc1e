title: 森霊 けげん takes 1 off double damage and is downed itself
rulebook: holobeat
position:
  step: battle
  a: {line1: [獣合 ヒヒヒメ], hearts: [独火魔, 独火魔]}
  b: {line1: [森霊 けげん], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: 森霊 けげん, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
