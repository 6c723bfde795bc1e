title: A waza of power 0 leaves even the weakest holobito's power as it is
rulebook: holobeat
position:
  step: battle
  a: {line1: [炎の不死火], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
moves:
  - a: {waza: 童子危うきに近寄らず}
expect:
  position: {a: {line1: [{card: 炎の不死火, power: 1000}], ena: [{card: とうふ小僧, used: true}]}}
