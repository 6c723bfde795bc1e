title: A player who passed may act again after the other does
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [電光攻火], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
  b: {line1: [雷獣 レオ], hand: [鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠]}
moves:
  - a: pass
  - b: {boost: 鎌鼬 カマイチ}
  - a: {waza: 電光攻火}
  - b: pass
expect:
  waiting: [a]
  position: {a: {line1: [{card: 雷獣 レオ, power: 9000}], waza1: [電光攻火]}, b: {line1: [{card: 雷獣 レオ, power: 6000}], waza1: [鎌鼬 カマイチ], ena: [{card: ユウキと鬼熊師匠, used: true}]}}
  cites: [battle.alternate, battle.waza, battle.boost, holobito.power]
