title: 合術 雷桜迅雷 cannot be used with three own holobito and an under-card
rulebook: holobeat
position:
  step: battle
  a: {line1: [ユウキと鬼熊師匠, 雷獣 レオ], line2: [つくものジャンボ], line3: [とうふ小僧], hand: [合術 雷桜迅雷], ena: [雷獣 レオ, 雷獣 レオ]}
  b: {line1: [雷獣 レオ]}
moves:
  - a: {waza: 合術 雷桜迅雷}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
