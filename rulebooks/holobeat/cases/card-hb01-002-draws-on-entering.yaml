title: レオまる draws one card as it enters
rulebook: holobeat
position:
  a: {hand: [レオまる], ena: [雷獣 レオ, 雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: レオまる}
expect:
  position:
    a: {line1: [レオまる], hand: [とうふ小僧], deck: [天狗 九郎坊]}
