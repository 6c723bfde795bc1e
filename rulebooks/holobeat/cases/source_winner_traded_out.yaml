# 6.3.2.12: 七尾 has left the line, so it doesn't recover. 6.3: its player still leads next.
title: おぼろ車 trades the winner away before its battle-end effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: ヒナタを導く七尾, down: true}], line2: [おんぼろ車]}
  b: {line1: [つくものジャンボ], hearts: [{card: おぼろ車, down: true}, つくものジャンボ]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: おぼろ車, onto: line1}
  - b: {choose: [おんぼろ車]}
expect:
  refusal: null
  position:
    line: 2
    next_lead: a
    a: {line1: [{card: おんぼろ車, down: true}], line2: [{card: ヒナタを導く七尾, down: true}]}
