title: 怪鳥 シビロ can be boosted but cannot use a waza
rulebook: holobeat
position:
  step: battle
  a: {line1: [怪鳥 シビロ], hand: [イツキと怪樹ふるそま, 翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [つくものジャンボ]}
moves:
  - a: {boost: イツキと怪樹ふるそま}
  - b: pass
  - a: {waza: 翠炎よ、燃えさかれ！}
expect:
  accepted: 2
  refusal: {rule: card.restriction}
  position:
    a: {line1: [{card: 怪鳥 シビロ, power: 7000}]}
