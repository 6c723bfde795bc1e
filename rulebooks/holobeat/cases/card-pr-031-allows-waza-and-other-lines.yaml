title: 送り犬 クロシバ stops neither a facing waza nor a boost in the next line
rulebook: holobeat
position:
  step: battle
  a: {line1: [送り犬 クロシバ], hearts: [独火魔]}
  b: {line1: [雷獣 レオ], line2: [雷獣 レオ], hand: [電光攻火, 鎌鼬 カマイチ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: pass
  - b: {waza: 電光攻火}
  - a: pass
  - b: pass
  - a: pass
  - b: {boost: 鎌鼬 カマイチ}
expect:
  position:
    line: 2
    a: {line1: [{card: 送り犬 クロシバ, down: true}]}
    b: {line2: [{card: 雷獣 レオ, power: 6000}]}
