# 6.2.5.3: the newcomer is a new holobito. 6.3.2.12: so its battle-end effect happens.
title: A holobito that overbeats a silenced one has its effects
rulebook: holobeat
position:
  step: battle
  a: {line1: [骸のガシャ], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [かたきらうわ], hearts: [{card: おんぼろ車, down: true}, かたきらうわ]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
  - b: {overbeat: おんぼろ車, onto: line1}
expect:
  refusal: null
  position: {line: 2, b: {line1: [{card: おんぼろ車, down: true}, かたきらうわ]}}
