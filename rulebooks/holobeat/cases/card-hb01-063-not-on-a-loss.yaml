title: 一撃先戦！ 不死火＆ショウ causes no discard when it loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [一撃先戦！ 不死火＆ショウ], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], hand: [ユウキと鬼熊師匠], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
    b: {hand: [ユウキと鬼熊師匠]}
  waiting: [a]
