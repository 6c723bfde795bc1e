title: "斬ムクロ gains 6000 with six cards in hand, and nothing with five"
rulebook: holobeat
position:
  step: battle
  a: {line1: [斬ムクロ], hand: [独火魔, 独火魔, 独火魔, 独火魔, 独火魔, 独火魔]}
  b: {line1: [斬ムクロ], hand: [独火魔, 独火魔, 独火魔, 独火魔, 独火魔]}
expect:
  position:
    a: {line1: [{card: 斬ムクロ, power: 8000}]}
    b: {line1: [{card: 斬ムクロ, power: 2000}]}
