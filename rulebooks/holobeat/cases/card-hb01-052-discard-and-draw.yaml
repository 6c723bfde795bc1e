title: 勝ちにいくぞ…！ makes the opponent discard and draws on a win for a スザク user
rulebook: holobeat
position:
  step: battle
  a: {line1: [不死の不死火], hand: [勝ちにいくぞ…！], ena: [つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hand: [ユウキと鬼熊師匠, えんらマダム], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 勝ちにいくぞ…！}
  - b: {choose: [えんらマダム]}
  - b: pass
  - a: pass
expect:
  position:
    a: {hand: [とうふ小僧]}
    b: {hand: [ユウキと鬼熊師匠], graveyard: [えんらマダム], line1: [{card: 雷獣 レオ, down: true}]}
