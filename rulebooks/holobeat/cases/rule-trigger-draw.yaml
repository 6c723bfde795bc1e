title: A draw trigger goes to the graveyard and draws three
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {hearts: [{card: 電光攻火, down: true}], deck: [雷獣 レオ, 鎌鼬 カマイチ, ユウキと鬼熊師匠, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: 電光攻火}
expect:
  position: {b: {graveyard: [電光攻火], hand: [雷獣 レオ, 鎌鼬 カマイチ, ユウキと鬼熊師匠], deck: [独火魔]}}
  cites: [trigger.draw]
