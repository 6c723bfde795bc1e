title: 怪鳥 シビロ gains nothing from an opposing boost
rulebook: holobeat
position:
  step: battle
  a: {line1: [怪鳥 シビロ]}
  b: {line1: [つくものジャンボ], hand: [イツキと怪樹ふるそま], ena: [つくものジャンボ]}
moves:
  - a: pass
  - b: {boost: イツキと怪樹ふるそま}
expect:
  position:
    a: {line1: [{card: 怪鳥 シビロ, power: 5000}]}
