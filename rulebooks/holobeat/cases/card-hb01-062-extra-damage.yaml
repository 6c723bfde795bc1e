title: 合術 不死の永炎！ adds 1 to the damage of a win for a user with two under-cards
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔, イツキと怪樹ふるそま, つくものジャンボ], hand: [合術 不死の永炎！], ena: [つくものジャンボ, つくものジャンボ], hearts: [独火魔, 独火魔]}
  b: {line1: [えんらムッシュ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 合術 不死の永炎！}
  - b: pass
  - a: pass
expect:
  position:
    b: {line1: [{card: えんらムッシュ, down: true}], hearts: [{card: 独火魔, down: false}], check: 1}
