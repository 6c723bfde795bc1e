# 6.2.5.3, 6.3.2.12: the newcomer is not down, and its battle-end effect happens.
title: おんぼろ車 that overbeats the loser by trigger damages itself as that battle ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらマダム], line2: [かたきらうわ]}
  b: {line1: [かたきらうわ], hearts: [{card: おんぼろ車, down: true}, かたきらうわ]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: おんぼろ車, onto: line1}
expect:
  refusal: null
  position: {line: 2, b: {line1: [{card: おんぼろ車, down: true}, かたきらうわ], graveyard: 0}}
