title: 森合 フルツキ and the facing holobito gain nothing from waza or boosts
rulebook: holobeat
position:
  step: battle
  a: {line1: [森合 フルツキ], hand: [翠炎よ、燃えさかれ！, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [つくものジャンボ], hand: [翠炎よ、燃えさかれ！, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ]}
moves:
  - a: {waza: 翠炎よ、燃えさかれ！}
  - b: {waza: 翠炎よ、燃えさかれ！}
  - a: {boost: イツキと怪樹ふるそま}
  - b: {boost: イツキと怪樹ふるそま}
expect:
  position:
    a: {line1: [{card: 森合 フルツキ, power: 9000}], waza1: 2}
    b: {line1: [{card: つくものジャンボ, power: 4000}], waza1: 2}
