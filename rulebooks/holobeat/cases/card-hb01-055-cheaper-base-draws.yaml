title: ビュンドローン is summoned for 4 then counts as cost 3 and draws one when overbeaten
rulebook: holobeat
position:
  a: {hand: [ビュンドローン, イツキと怪樹ふるそま], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: ビュンドローン}
  - a: {overbeat: イツキと怪樹ふるそま, onto: ビュンドローン}
expect:
  position:
    a: {line1: [イツキと怪樹ふるそま, ビュンドローン], ena: [{card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: false}], hand: [とうふ小僧]}
