title: ふわふわイロハとぷかぷかジャンボ deals 2 with three under-cards in lines 1 and 2
rulebook: holobeat
position:
  step: battle
  a: {line1: [ふわふわイロハとぷかぷかジャンボ, つくものジャンボ], line2: [独火魔, イツキと怪樹ふるそま, つくものジャンボ], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {hearts: [{card: 独火魔, down: false}], check: 1}
