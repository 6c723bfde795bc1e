title: Stacks slide inwards whole and in order, and stay down
rulebook: holobeat
position:
  step: end
  a: {line2: [{card: えんらマダム, down: true}, 雷獣 レオ], line5: [鎌鼬 カマイチ], deck: [独火魔]}
  b: {line3: [とうふ小僧], deck: [独火魔]}
expect:
  position: {round: 3, a: {line1: [{card: えんらマダム, down: true}, 雷獣 レオ], line2: [鎌鼬 カマイチ], line5: []}, b: {line1: [とうふ小僧], line3: []}}
  cites: [end.slide]
