title: 首領デカケゲン deals only the usual 1 when it wins
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [首領デカケゲン], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
    b: {hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
