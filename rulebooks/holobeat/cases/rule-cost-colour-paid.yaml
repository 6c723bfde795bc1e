title: The colour must be among the ena actually paid
rulebook: holobeat
position:
  a: {hand: [雷獣 レオ], ena: [ユウキと鬼熊師匠, 独火魔, とうふ小僧]}
moves:
  - a: {summon: 雷獣 レオ, pay: [独火魔, とうふ小僧]}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
