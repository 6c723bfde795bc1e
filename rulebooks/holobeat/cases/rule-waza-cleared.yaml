title: Waza and boosts go to the graveyard when their battle ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], line2: [ユウキと鬼熊師匠], hand: [電光攻火, 鎌鼬 カマイチ], ena: [ハグレ犬神, ハグレ犬神, ハグレ犬神]}
  b: {hearts: [独火魔]}
moves:
  - a: {waza: 電光攻火}
  - b: pass
  - a: {boost: 鎌鼬 カマイチ}
  - b: pass
  - a: pass
expect:
  position: {line: 2, a: {line1: [{card: 雷獣 レオ, power: 4000}], waza1: [], graveyard: [電光攻火, 鎌鼬 カマイチ]}}
  cites: [battle.end]
