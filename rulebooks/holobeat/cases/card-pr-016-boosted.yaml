title: "ソロキャンしなずいさま gains 2000 once for two boosts, and nothing extra for a waza"
rulebook: holobeat
position:
  step: battle
  a: {line1: [ソロキャンしなずいさま], hand: [不死の不死火, 不死の不死火], ena: [つくものジャンボ, つくものジャンボ]}
  b: {line1: [ソロキャンしなずいさま], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: {boost: 不死の不死火}
  - b: {waza: 翠炎よ、燃えさかれ！}
  - a: {boost: 不死の不死火}
expect:
  position:
    a: {line1: [{card: ソロキャンしなずいさま, power: 8000}]}
    b: {line1: [{card: ソロキャンしなずいさま, power: 7000}]}
