title: 鼠合 キュウジロウ gains its bonus from being boosted, once
rulebook: holobeat
position:
  step: battle
  a: {line1: [鼠合 キュウジロウ], hand: [鎌鼬 カマイチ, えんらマダム], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
  - b: pass
  - a: {boost: えんらマダム}
expect:
  position: {a: {line1: [{card: 鼠合 キュウジロウ, power: 13000}]}}
  cites: [effect.static]
