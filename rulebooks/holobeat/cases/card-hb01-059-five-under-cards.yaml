title: イロハと巡航ジャンボ gains 5000 with five under-cards in lines 1 and 2 but not with four
rulebook: holobeat
position:
  a: {line1: [イロハと巡航ジャンボ, 独火魔, イツキと怪樹ふるそま, つくものジャンボ], line2: [独火魔, イツキと怪樹ふるそま, つくものジャンボ]}
  b: {line1: [イロハと巡航ジャンボ, イツキと怪樹ふるそま, つくものジャンボ], line2: [独火魔, イツキと怪樹ふるそま, つくものジャンボ], line3: [独火魔, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: イロハと巡航ジャンボ, power: 11000}, 独火魔, イツキと怪樹ふるそま, つくものジャンボ]}
    b: {line1: [{card: イロハと巡航ジャンボ, power: 6000}, イツキと怪樹ふるそま, つくものジャンボ]}
