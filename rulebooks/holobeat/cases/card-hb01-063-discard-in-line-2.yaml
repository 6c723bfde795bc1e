title: 一撃先戦！ 不死火＆ショウ makes the opponent discard when it wins line 2 with three green ena
rulebook: holobeat
position:
  step: battle
  line: 2
  a: {line2: [一撃先戦！ 不死火＆ショウ], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line2: [雷獣 レオ], hand: [ユウキと鬼熊師匠, えんらマダム], line3: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {choose: [えんらマダム]}
expect:
  position:
    b: {hand: [ユウキと鬼熊師匠], graveyard: [えんらマダム], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
