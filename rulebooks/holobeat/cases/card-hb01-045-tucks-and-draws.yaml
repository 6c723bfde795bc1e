title: タヴェルナと二口女 tucks a holobito of cost 5 at the bottom of a stack and draws one
rulebook: holobeat
position:
  a: {line1: [イツキと怪樹ふるそま, つくものジャンボ], hand: [タヴェルナと二口女, ハグレ犬神, えんらムッシュ, 翠炎よ、燃えさかれ！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: タヴェルナと二口女}
  - a: {choose: [ハグレ犬神]}
  - a: {choose: [イツキと怪樹ふるそま]}
expect:
  position:
    a: {line1: [イツキと怪樹ふるそま, つくものジャンボ, ハグレ犬神], line2: [タヴェルナと二口女], hand: [えんらムッシュ, 翠炎よ、燃えさかれ！, とうふ小僧]}
