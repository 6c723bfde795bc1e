title: おんぼろ車 goes down after a battle that it won
rulebook: holobeat
position:
  step: battle
  a: {line1: [おんぼろ車], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [{card: おんぼろ車, down: true}], hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
    b: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
