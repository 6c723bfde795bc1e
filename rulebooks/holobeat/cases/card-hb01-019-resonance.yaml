title: 以心電心 draws one and adds 1000 more only for a ライガ user
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [以心電心], ena: [雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
  b: {line1: [夜さんぽ 七尾っち], hand: [以心電心], ena: [雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {waza: 以心電心}
  - b: {waza: 以心電心}
expect:
  position:
    a: {line1: [{card: 雷獣 レオ, power: 7000}], hand: [とうふ小僧]}
    b: {line1: [{card: 夜さんぽ 七尾っち, power: 6000}], hand: 0}
