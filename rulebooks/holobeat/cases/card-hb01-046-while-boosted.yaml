title: 怪鳥 ヒザマ gains 2000 more from a boost but not from a waza
rulebook: holobeat
position:
  step: battle
  a: {line1: [怪鳥 ヒザマ], hand: [イツキと怪樹ふるそま], ena: [つくものジャンボ]}
  b: {line1: [怪鳥 ヒザマ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: {boost: イツキと怪樹ふるそま}
  - b: {waza: 翠炎よ、燃えさかれ！}
expect:
  position:
    a: {line1: [{card: 怪鳥 ヒザマ, power: 9000}]}
    b: {line1: [{card: 怪鳥 ヒザマ, power: 10000}]}
