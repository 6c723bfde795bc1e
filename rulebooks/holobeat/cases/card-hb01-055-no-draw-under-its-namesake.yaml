title: ビュンドローン can be overbeaten by another copy but draws nothing
rulebook: holobeat
position:
  a: {line1: [ビュンドローン], hand: [ビュンドローン], ena: [つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {overbeat: ビュンドローン, onto: line1}
expect:
  position:
    a: {line1: [ビュンドローン, ビュンドローン], ena: [{card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: false}], hand: 0}
