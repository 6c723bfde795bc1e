title: "After a tie, 童子危うきに近寄らず leaves the facing holobito its effect"
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [カワエロ]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    b: {line1: [{card: カワエロ, down: true, power: 7000}]}
