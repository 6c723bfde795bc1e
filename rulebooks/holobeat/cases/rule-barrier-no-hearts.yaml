title: Damage that a barrier cuts to nothing is no finishing blow
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [稀有ケゲン]}
moves:
  - a: pass
  - b: pass
expect:
  winner: null
  position: {line: 2, b: {line1: [{card: 稀有ケゲン, down: true}]}}
  cites: [keyword.barrier]
