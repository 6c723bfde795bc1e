title: 怪鳥 シビロ gains 4000 while its opponent has a waza in use
rulebook: holobeat
position:
  step: battle
  a: {line1: [怪鳥 シビロ]}
  b: {line1: [つくものジャンボ], hand: [翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: pass
  - b: {waza: 翠炎よ、燃えさかれ！}
expect:
  position:
    a: {line1: [{card: 怪鳥 シビロ, power: 9000}]}
