title: 私怨にて斬る！ adds 2000 more only for the user with more under-cards
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔, イツキと怪樹ふるそま, つくものジャンボ], hand: [私怨にて斬る！], ena: [つくものジャンボ]}
  b: {line1: [独火魔, つくものジャンボ], hand: [私怨にて斬る！], ena: [つくものジャンボ]}
moves:
  - a: {waza: 私怨にて斬る！}
  - b: {waza: 私怨にて斬る！}
expect:
  position:
    a: {line1: [{card: 独火魔, power: 11000}, イツキと怪樹ふるそま, つくものジャンボ]}
    b: {line1: [{card: 独火魔, power: 9000}, つくものジャンボ]}
