title: 合術 不死の永炎！ adds no damage when its user loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔, イツキと怪樹ふるそま, つくものジャンボ], hand: [合術 不死の永炎！], ena: [つくものジャンボ, つくものジャンボ], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 合術 不死の永炎！}
  - b: pass
  - a: pass
expect:
  position:
    a: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
    b: {hearts: [{card: 独火魔, down: false}, {card: 独火魔, down: false}], check: 0}
