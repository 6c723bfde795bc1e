title: 一撃先戦！ 不死火＆ショウ causes no discard with two green ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [一撃先戦！ 不死火＆ショウ], ena: [つくものジャンボ, つくものジャンボ, 雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hand: [ユウキと鬼熊師匠], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {hand: [ユウキと鬼熊師匠], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
  waiting: [a]
