title: New holobito fill the innermost empty lines
rulebook: holobeat
position:
  a: {line2: [ハグレ犬神], hand: [雷獣 レオ, 鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠, ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {summon: 雷獣 レオ}
  - a: {summon: 鎌鼬 カマイチ}
expect:
  position: {a: {line1: [雷獣 レオ], line2: [ハグレ犬神], line3: [鎌鼬 カマイチ], ena: [{card: ユウキと鬼熊師匠, used: true}, {card: ユウキと鬼熊師匠, used: true}, {card: ユウキと鬼熊師匠, used: true}, {card: ユウキと鬼熊師匠, used: true}]}}
  cites: [summon.innermost, cost.pay]
