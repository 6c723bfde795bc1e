title: "鼠合 キュウジロウ gains 3000 once for two boosts, and nothing extra for a waza"
rulebook: holobeat
position:
  step: battle
  a: {line1: [鼠合 キュウジロウ], hand: [鎌鼬 カマイチ, 鎌鼬 カマイチ], ena: [雷獣 レオ, 雷獣 レオ]}
  b: {line1: [鼠合 キュウジロウ], hand: [電光攻火], ena: [雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
  - b: {waza: 電光攻火}
  - a: {boost: 鎌鼬 カマイチ}
expect:
  position:
    a: {line1: [{card: 鼠合 キュウジロウ, power: 13000}]}
    b: {line1: [{card: 鼠合 キュウジロウ, power: 11000}]}
