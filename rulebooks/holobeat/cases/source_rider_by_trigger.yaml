# 8.3.3: the card comes from the check zone. 6.3.2.10-11: the base was downed first, so it draws.
title: カオナシライダー overbeats by trigger onto a すやすやジャンボ that has just lost
rulebook: holobeat
position:
  step: battle
  a: {line1: [かたきらうわ], line2: [かたきらうわ]}
  b:
    line1: [すやすやジャンボ]
    hearts: [{card: カオナシライダー, down: true}, つくものジャンボ]
    deck: [つくものジャンボ, つくものジャンボ]
moves:
  - a: pass
  - b: pass
  - b: {overbeat: カオナシライダー, onto: line1}
expect:
  refusal: null
  position: {b: {line1: [{card: カオナシライダー, down: false}, すやすやジャンボ], hand: [つくものジャンボ]}}
