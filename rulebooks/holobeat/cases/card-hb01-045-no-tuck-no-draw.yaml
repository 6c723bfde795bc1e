title: タヴェルナと二口女 draws nothing if no card is tucked
rulebook: holobeat
position:
  a: {line1: [イツキと怪樹ふるそま, つくものジャンボ], hand: [タヴェルナと二口女, ハグレ犬神, えんらムッシュ, 翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: タヴェルナと二口女}
  - a: {choose: []}
expect:
  position:
    a: {line1: [イツキと怪樹ふるそま, つくものジャンボ], hand: 3, deck: 2}
