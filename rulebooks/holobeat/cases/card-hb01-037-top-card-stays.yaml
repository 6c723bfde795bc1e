title: 風船じゃんぷぅ may leave the top card where it is
rulebook: holobeat
position:
  a: {hand: [風船じゃんぷぅ], ena: [つくものジャンボ, つくものジャンボ], deck: [とうふ小僧, 天狗 九郎坊, 孤独ノ風]}
moves:
  - a: {summon: 風船じゃんぷぅ}
  - a: {choose: []}
expect:
  position:
    a: {deck: [とうふ小僧, 天狗 九郎坊, 孤独ノ風], hand: 0, looking: 0}
