# 6.2.5.4.3, 7.7.2.4: 幻癒師 七尾 recovers the base before the next card is checked.
# So すやすやジャンボ is not down when it is overbeaten, and draws nothing.
title: The first heart's on-enter effect changes what the second heart's overbeat does
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], hand: [雷風怒濤], ena: [かたきらうわ, かたきらうわ, かたきらうわ]}
  b:
    line1: [すやすやジャンボ]
    hearts: [{card: 幻癒師 七尾, down: true}, えんらマダム]
    deck: [つくものジャンボ]
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
  - b: {trigger: 幻癒師 七尾}
  - b: {choose: [すやすやジャンボ]}
  - b: {overbeat: えんらマダム, onto: line1}
expect:
  refusal: null
  winner: null
  position: {line: 2, b: {line1: [えんらマダム, すやすやジャンボ], line2: [幻癒師 七尾], hand: 0}}
