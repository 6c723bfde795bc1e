title: The holobito beaten with 童子危うきに近寄らず still lacks its effect in the next battle
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [カワエロ], hearts: [独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    b: {line1: [{card: カワエロ, down: true, power: 4000}]}
