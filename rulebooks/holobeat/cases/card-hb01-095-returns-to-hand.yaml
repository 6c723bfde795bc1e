title: 行くも・ザ・ループ wins the battle and returns to the hand
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], line2: [雷獣 レオ], hand: [行くも・ザ・ループ], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [えんらマダム], hearts: [独火魔]}
moves:
  - a: {waza: 行くも・ザ・ループ}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    a: {hand: [行くも・ザ・ループ], waza1: 0, graveyard: 0}
    b: {hearts: [{card: 独火魔, down: true}]}
