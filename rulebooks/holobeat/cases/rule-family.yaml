title: ファミリー covers every tribe that contains the word
rulebook: holobeat
position:
  step: battle
  a: {line1: [紅合身 レオジン], line2: [ヒメコと剛腕のヒヒ], hand: [鎌鼬 カマイチ]}
  b: {line1: [えんらマダム], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [鎌鼬 カマイチ]}
expect:
  position: {a: {line1: [{card: 紅合身 レオジン, power: 7000}], line3: [鎌鼬 カマイチ]}, b: {line1: [{card: えんらマダム, down: true}]}}
  cites: [effect.family]
