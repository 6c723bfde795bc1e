# 6.3.2.7, 6.3.2.10: the win effect comes before the damage, and takes away 9.11.1.
title: 童子危うきに近寄らず lets the battle destroy a down Jr.赤えい
rulebook: holobeat
position:
  step: battle
  a: {line1: [骸のガシャ], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [{card: Jr.赤えい, down: true}, かたきらうわ], hearts: [かたきらうわ]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  refusal: null
  position: {line: 2, b: {line1: 0, graveyard: [Jr.赤えい, かたきらうわ]}}
