title: A player whose last heart breaks plays on
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], line2: [鎌鼬 カマイチ]}
  b: {hearts: [{card: 独火魔, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {keep: 独火魔}
expect:
  winner: null
  position: {line: 2, b: {hearts: [], check: [], hand: [独火魔]}}
  cites: [damage.heart, check.to_hand]
