title: おぼろ車 makes a chosen opposing stack trade lines with the facing holobito
rulebook: holobeat
position:
  a: {hand: [おぼろ車], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [雷獣 レオ], line2: [とうふ小僧], line3: [{card: ユウキと鬼熊師匠, down: true}, 鎌鼬 カマイチ]}
moves:
  - a: {summon: おぼろ車}
  - a: {choose: [ユウキと鬼熊師匠]}
expect:
  position:
    a: {line1: [おぼろ車]}
    b: {line1: [{card: ユウキと鬼熊師匠, down: true}, 鎌鼬 カマイチ], line2: [とうふ小僧], line3: [{card: 雷獣 レオ, down: false}]}
