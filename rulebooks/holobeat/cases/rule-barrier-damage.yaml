title: 首領デカケゲン deals 2 though it prevented only 1
rulebook: holobeat
position:
  step: battle
  a: {line1: [樹霊千年 巨ダマ], hearts: [独火魔, 雷獣 レオ]}
  b: {line1: [首領デカケゲン], line2: [鎌鼬 カマイチ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {keep: 独火魔}
expect:
  position: {line: 2, a: {hearts: [{card: 雷獣 レオ, down: false}], hand: [独火魔]}, b: {line1: [{card: 首領デカケゲン, down: true}], hearts: [{card: 独火魔, down: false}]}}
  cites: [effect.barrier_damage]
