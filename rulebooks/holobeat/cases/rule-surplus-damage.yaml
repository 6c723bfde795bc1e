title: Damage beyond the last heart is lost
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], line2: [鎌鼬 カマイチ]}
  b: {hearts: [{card: 独火魔, down: true}]}
moves:
  - a: pass
  - b: pass
expect:
  winner: null
  waiting: [b]
  position: {b: {hearts: [], check: [独火魔]}}
  cites: [damage.surplus]
