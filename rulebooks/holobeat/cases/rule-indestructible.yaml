title: Neither a destroy effect nor damage removes an indestructible holobito
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], line2: [鎌鼬 カマイチ]}
  b: {line1: [{card: Jr.赤えい, down: true}], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {b: {line1: [{card: Jr.赤えい, down: true}], graveyard: [], check: [独火魔]}}
  cites: [keyword.indestructible]
