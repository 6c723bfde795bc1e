title: "After a win with 童子危うきに近寄らず, the facing holobito is no longer indestructible"
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [{card: Jr.赤えい, down: true}], hearts: [独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    b: {line1: 0, graveyard: [Jr.赤えい]}
