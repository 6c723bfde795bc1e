# 4.9.3.7, 6.3.2.12: an under-card is no holobito, so it has no battle-end effect.
title: おんぼろ車 that is covered by a trigger does no damage as the battle ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらムッシュ], line2: [かたきらうわ]}
  b: {line1: [おんぼろ車], hearts: [{card: えんらマダム, down: true}, かたきらうわ]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: えんらマダム, onto: line1}
expect:
  refusal: null
  position: {line: 2, b: {line1: [{card: えんらマダム, down: false}, おんぼろ車]}}
