title: おぼろ車 asks nothing and moves nothing with no facing holobito
rulebook: holobeat
position:
  a: {line1: [つくものジャンボ], hand: [おぼろ車], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [雷獣 レオ], line3: [とうふ小僧], deck: [独火魔]}
moves:
  - a: {summon: おぼろ車}
  - a: pass
expect:
  position:
    a: {line2: [おぼろ車]}
    b: {line1: [雷獣 レオ], line2: [], line3: [とうふ小僧]}
  waiting: [b]
