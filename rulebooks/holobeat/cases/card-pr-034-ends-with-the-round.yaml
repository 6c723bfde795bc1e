title: The holobito beaten with 童子危うきに近寄らず has its effect back in the next round
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔], hand: [童子危うきに近寄らず], ena: [とうふ小僧], deck: [独火魔, 独火魔]}
  b: {line1: [カワエロ], hearts: [独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  position:
    round: 3
    b: {line1: [{card: カワエロ, down: true, power: 7000}]}
