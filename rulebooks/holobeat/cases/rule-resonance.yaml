title: 共鳴 works only when the user's tribe contains the word
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [以心電心], ena: [ユウキと鬼熊師匠], deck: [独火魔]}
  b: {line1: [鎌鼬 カマイチ], hand: [以心電心], ena: [ユウキと鬼熊師匠], deck: [独火魔]}
moves:
  - a: {waza: 以心電心}
  - b: {waza: 以心電心}
expect:
  position: {a: {line1: [{card: 雷獣 レオ, power: 7000}], hand: [独火魔]}, b: {line1: [{card: 鎌鼬 カマイチ, power: 5000}], hand: []}}
  cites: [keyword.resonance]
