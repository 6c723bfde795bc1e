title: A boost does not count as a waza in use
rulebook: holobeat
position:
  step: battle
  a: {line1: [くろぼ〜ちゃん], hand: [鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
expect:
  position: {a: {line1: [{card: くろぼ〜ちゃん, power: 4000}]}}
  cites: [battle.boost]
