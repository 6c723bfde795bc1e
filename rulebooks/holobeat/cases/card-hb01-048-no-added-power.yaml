title: ポツンといっけん爺 gains nothing from a waza or a boost while its opponent does
rulebook: holobeat
position:
  step: battle
  a: {line1: [ポツンといっけん爺], hand: [翠炎よ、燃えさかれ！, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [つくものジャンボ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: {waza: 翠炎よ、燃えさかれ！}
  - b: {waza: 翠炎よ、燃えさかれ！}
  - a: {boost: イツキと怪樹ふるそま}
expect:
  position:
    a: {line1: [{card: ポツンといっけん爺, power: 8000}], waza1: 2}
    b: {line1: [{card: つくものジャンボ, power: 9000}]}
