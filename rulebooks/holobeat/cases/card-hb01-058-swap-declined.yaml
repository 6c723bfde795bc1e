title: おぼろ車 need not move anything
rulebook: holobeat
position:
  a: {hand: [おぼろ車], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [雷獣 レオ], line2: [とうふ小僧], line3: [{card: ユウキと鬼熊師匠, down: true}, 鎌鼬 カマイチ]}
moves:
  - a: {summon: おぼろ車}
  - a: {choose: []}
expect:
  position:
    b: {line1: [雷獣 レオ], line2: [とうふ小僧], line3: [{card: ユウキと鬼熊師匠, down: true}, 鎌鼬 カマイチ]}
