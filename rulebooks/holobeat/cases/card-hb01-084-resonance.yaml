title: 義を持って天を統べる adds 3000 more only for a ジャスティス user
rulebook: holobeat
position:
  step: battle
  a: {line1: [天狗 九郎坊], hand: [義を持って天を統べる], ena: [とうふ小僧]}
  b: {line1: [とうふ小僧], hand: [義を持って天を統べる], ena: [とうふ小僧]}
moves:
  - a: {waza: 義を持って天を統べる}
  - b: {waza: 義を持って天を統べる}
expect:
  position:
    a: {line1: [{card: 天狗 九郎坊, power: 8000}]}
    b: {line1: [{card: とうふ小僧, power: 6000}]}
