title: Empty lines are skipped, and an unopposed holobito hits the player
rulebook: holobeat
position:
  step: battle
  a: {line2: [雷獣 レオ], line4: [鎌鼬 カマイチ]}
  b: {hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {line: 4, b: {hearts: [{card: 独火魔, down: true}]}}
  cites: [battle.lines, battle.compare]
