title: 森合 フルツキ leaves waza in other lines alone
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], line2: [森合 フルツキ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
  b: {line1: [つくものジャンボ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: {waza: 翠炎よ、燃えさかれ！}
  - b: {waza: 翠炎よ、燃えさかれ！}
expect:
  position:
    a: {line1: [{card: つくものジャンボ, power: 9000}]}
    b: {line1: [{card: つくものジャンボ, power: 9000}]}
