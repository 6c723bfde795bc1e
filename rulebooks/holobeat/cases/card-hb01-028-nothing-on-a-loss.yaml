title: 合術 雷桜迅雷 adds no damage when its user loses
rulebook: holobeat
position:
  step: battle
  a: {line4: [鎌鼬 カマイチ], line1: [雷獣 レオ], line2: [つくものジャンボ], line3: [とうふ小僧], hand: [合術 雷桜迅雷], ena: [雷獣 レオ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 合術 雷桜迅雷}
  - b: pass
  - a: pass
expect:
  position:
    a: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
    b: {hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
