title: 風船じゃんぷぅ sends the top card of the deck to the bottom
rulebook: holobeat
position:
  a: {hand: [風船じゃんぷぅ], ena: [つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊, 孤独ノ風]}
moves:
  - a: {summon: 風船じゃんぷぅ}
  - a: {choose: [とうふ小僧]}
expect:
  position:
    a: {deck: [天狗 九郎坊, 孤独ノ風, とうふ小僧], hand: 0, looking: 0}
