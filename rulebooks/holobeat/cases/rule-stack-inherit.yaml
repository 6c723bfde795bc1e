title: When the top card alone leaves, the next is down in its place
rulebook: holobeat
position:
  step: battle
  a: {line1: [樹霊千年 巨ダマ], line2: [鎌鼬 カマイチ]}
  b: {line1: [脅合 三本タダタラ, とうふ小僧], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {b: {line1: [{card: とうふ小僧, down: true}], hand: [脅合 三本タダタラ]}}
  cites: [stack.inherit]
