title: しなずいさま is summoned for 2 and then takes 3 off an overbeat
rulebook: holobeat
position:
  a: {hand: [しなずいさま, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
moves:
  - a: {summon: しなずいさま}
  - a: {overbeat: イツキと怪樹ふるそま, onto: しなずいさま}
expect:
  position:
    a: {line1: [イツキと怪樹ふるそま, しなずいさま], ena: [{card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: false}]}
