title: 雷風怒濤 adds no damage to either player when its user loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], line2: [雷獣 レオ], hand: [雷風怒濤], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ], hearts: [独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    a: {hearts: [{card: 独火魔, down: true}], graveyard: [雷風怒濤]}
    b: {hearts: [{card: 独火魔, down: false}]}
