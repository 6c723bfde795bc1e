title: 首領デカケゲン deals 2 on losing and takes 2 off three damage
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣おかん], hand: [雷風怒濤], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [首領デカケゲン], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
  - a: {keep: 独火魔}
expect:
  position:
    a: {hearts: [{card: 独火魔, down: false}], hand: [独火魔]}
    b: {line1: [{card: 首領デカケゲン, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
