title: 首領デカケゲン does not finish a player who has no hearts
rulebook: holobeat
position:
  step: battle
  a: {line1: [樹霊千年 巨ダマ], hearts: []}
  b: {line1: [首領デカケゲン], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: 首領デカケゲン, down: true}], hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
  waiting: [a]
  winner: null
