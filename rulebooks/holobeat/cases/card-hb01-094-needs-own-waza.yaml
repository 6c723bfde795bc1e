title: Neither a boost nor the opponent's waza lets 合術 うつし身の撃 be used
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], hand: [天狗 九郎坊, 合術 うつし身の撃], ena: [とうふ小僧, とうふ小僧, とうふ小僧]}
  b: {line1: [雷獣 レオ], hand: [電光攻火], ena: [雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {boost: 天狗 九郎坊}
  - b: {waza: 電光攻火}
  - a: {waza: 合術 うつし身の撃}
expect:
  accepted: 2
  refusal: {rule: card.restriction}
