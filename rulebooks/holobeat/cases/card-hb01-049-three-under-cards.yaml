title: ふわふわイロハとぷかぷかジャンボ gains 3000 with three under-cards in lines 1 and 2 but not with two
rulebook: holobeat
position:
  a: {line1: [ふわふわイロハとぷかぷかジャンボ, つくものジャンボ], line2: [独火魔, イツキと怪樹ふるそま, つくものジャンボ]}
  b: {line1: [ふわふわイロハとぷかぷかジャンボ, つくものジャンボ], line2: [独火魔, つくものジャンボ], line3: [独火魔, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: ふわふわイロハとぷかぷかジャンボ, power: 9000}, つくものジャンボ]}
    b: {line1: [{card: ふわふわイロハとぷかぷかジャンボ, power: 6000}, つくものジャンボ]}
