title: One ena of the colour is enough
rulebook: holobeat
position:
  a: {hand: [雷獣 レオ], ena: [ユウキと鬼熊師匠, 独火魔, とうふ小僧]}
moves:
  - a: {summon: 雷獣 レオ, pay: [ユウキと鬼熊師匠, とうふ小僧]}
expect:
  position: {a: {line1: [雷獣 レオ], ena: [{card: ユウキと鬼熊師匠, used: true}, {card: 独火魔, used: false}, {card: とうふ小僧, used: true}]}}
