title: 合術 雷桜迅雷 adds 1 to the damage of a win with four holobito in lines
rulebook: holobeat
position:
  step: battle
  a: {line4: [鎌鼬 カマイチ], line1: [雷獣 レオ], line2: [つくものジャンボ], line3: [とうふ小僧], hand: [合術 雷桜迅雷], ena: [雷獣 レオ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 合術 雷桜迅雷}
  - b: pass
  - a: pass
expect:
  position:
    b: {line1: [{card: ハグレ犬神, down: true}], hearts: [{card: 独火魔, down: false}], check: 1}
