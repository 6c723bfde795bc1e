title: A barrier shields the player even as its holobito is destroyed
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], line2: [鎌鼬 カマイチ]}
  b: {line1: [{card: けうけげん, down: true}], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {b: {graveyard: [けうけげん], hearts: [{card: 独火魔, down: true}]}}
  cites: [keyword.barrier]
