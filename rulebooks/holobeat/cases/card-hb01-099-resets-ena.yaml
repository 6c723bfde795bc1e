title: "After its battle 滅獣 ガシャドクロ frees all ena, then uses four chosen ones"
rulebook: holobeat
position:
  step: battle
  a: {line1: [滅獣 ガシャドクロ], line2: [とうふ小僧], ena: [{card: 雷獣 レオ, used: true}, {card: つくものジャンボ, used: true}, {card: とうふ小僧, used: true}, {card: 鎌鼬 カマイチ, used: true}, {card: 不死の不死火, used: true}, 独火魔]}
  b: {hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [雷獣 レオ, つくものジャンボ, とうふ小僧, 独火魔]}
expect:
  position:
    line: 2
    a: {ena: [{card: 雷獣 レオ, used: true}, {card: つくものジャンボ, used: true}, {card: とうふ小僧, used: true}, {card: 独火魔, used: true}, {card: 鎌鼬 カマイチ, used: false}, {card: 不死の不死火, used: false}]}
