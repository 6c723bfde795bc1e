title: ふわふわイロハとぷかぷかジャンボ deals 1 with two under-cards in lines 1 and 2
rulebook: holobeat
position:
  step: battle
  a: {line1: [ふわふわイロハとぷかぷかジャンボ, つくものジャンボ], line2: [独火魔, つくものジャンボ], line3: [独火魔, つくものジャンボ], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
