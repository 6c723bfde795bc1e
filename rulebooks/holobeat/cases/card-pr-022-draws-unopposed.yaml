title: やっほー！ イロハとジャンボ draws for an unopposed win too
rulebook: holobeat
position:
  step: battle
  a: {line1: [やっほー！ イロハとジャンボ], line2: [つくものジャンボ], deck: [独火魔, 独火魔, 独火魔]}
  b: {hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {hand: 1, deck: 2}
