title: 稀有ケゲン takes 2 off three damage and is downed itself
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣おかん], hand: [雷風怒濤], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [稀有ケゲン], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
expect:
  position:
    b: {line1: [{card: 稀有ケゲン, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
