# 6.2.5.5.1.1: しなずいさま costs 3 in a line, and ビュンドローン 3 as well.
title: A trigger overbeat goes by the base's cost in its line
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], hand: [雷風怒濤], ena: [かたきらうわ, かたきらうわ, かたきらうわ]}
  b:
    line1: [しなずいさま]
    line2: [ビュンドローン]
    hearts: [{card: おんぼろ車, down: true}, えんらマダム]
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
expect:
  refusal: null
  offered: [b: {overbeat: えんらマダム, onto: line2}, b: {trigger: おんぼろ車}]
  not_offered: [b: {overbeat: おんぼろ車, onto: line1}, b: {overbeat: おんぼろ車, onto: line2}]
