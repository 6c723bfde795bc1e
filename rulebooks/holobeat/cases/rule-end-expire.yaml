title: Lost effects come back when the round ends
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], hand: [童子危うきに近寄らず], ena: [とうふ小僧], deck: [独火魔]}
  b: {line1: [カワエロ], hearts: [独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  position: {round: 3, b: {line1: [{card: カワエロ, down: true, power: 7000}]}}
  cites: [end.expire]
