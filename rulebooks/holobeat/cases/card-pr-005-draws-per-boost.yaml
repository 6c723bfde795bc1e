title: "運命の出会い レオとジン draws one for each boost, and none for a waza"
rulebook: holobeat
position:
  step: battle
  a: {line1: [運命の出会い レオとジン], hand: [鎌鼬 カマイチ, 鎌鼬 カマイチ], ena: [雷獣 レオ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔, 独火魔]}
  b: {line1: [運命の出会い レオとジン], hand: [電光攻火], ena: [雷獣 レオ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
  - b: {waza: 電光攻火}
  - a: {boost: 鎌鼬 カマイチ}
expect:
  position:
    a: {hand: [独火魔, 独火魔], deck: 2}
    b: {hand: 0}
