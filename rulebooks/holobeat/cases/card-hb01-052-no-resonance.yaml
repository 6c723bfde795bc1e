title: 勝ちにいくぞ…！ only adds power for a user of another tribe
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], hand: [勝ちにいくぞ…！], ena: [つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [ユウキと鬼熊師匠], hand: [ユウキと鬼熊師匠, えんらマダム], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 勝ちにいくぞ…！}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: 0}
    b: {hand: 2, line1: [{card: ユウキと鬼熊師匠, down: true}]}
