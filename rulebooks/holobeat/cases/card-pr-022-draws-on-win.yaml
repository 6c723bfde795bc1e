title: "やっほー！ イロハとジャンボ draws one card when it wins, and the losing copy draws none"
rulebook: holobeat
position:
  step: battle
  a: {line1: [やっほー！ イロハとジャンボ], line2: [つくものジャンボ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔]}
  b: {line1: [やっほー！ イロハとジャンボ], hearts: [独火魔], deck: [独火魔, 独火魔, 独火魔]}
moves:
  - a: {waza: 翠炎よ、燃えさかれ！}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    a: {hand: 1, deck: 2}
    b: {hand: 0, hearts: [{card: 独火魔, down: true}]}
