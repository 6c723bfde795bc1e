title: 私怨にて斬る！ adds nothing more when the under-cards are equal
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔, つくものジャンボ], hand: [私怨にて斬る！], ena: [つくものジャンボ]}
  b: {line1: [独火魔, つくものジャンボ]}
moves:
  - a: {waza: 私怨にて斬る！}
expect:
  position:
    a: {line1: [{card: 独火魔, power: 9000}, つくものジャンボ]}
