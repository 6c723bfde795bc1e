title: 勝ちにいくぞ…！ draws nothing when its スザク user loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [不死の不死火], hand: [勝ちにいくぞ…！], ena: [つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神], hand: [ユウキと鬼熊師匠, えんらマダム], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 勝ちにいくぞ…！}
  - b: {choose: [えんらマダム]}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: 0, line1: [{card: 不死の不死火, down: true}]}
    b: {hand: [ユウキと鬼熊師匠]}
