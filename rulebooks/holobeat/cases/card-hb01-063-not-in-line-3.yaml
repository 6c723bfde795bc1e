title: 一撃先戦！ 不死火＆ショウ causes no discard in line 3
rulebook: holobeat
position:
  step: battle
  line: 3
  a: {line3: [一撃先戦！ 不死火＆ショウ], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line3: [雷獣 レオ], hand: [ユウキと鬼熊師匠], line4: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {hand: [ユウキと鬼熊師匠], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
  waiting: [a]
