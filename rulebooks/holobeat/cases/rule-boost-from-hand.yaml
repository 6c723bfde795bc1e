title: A card in the ena zone cannot boost
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], ena: [鎌鼬 カマイチ, ユウキと鬼熊師匠]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
expect:
  accepted: 0
  refusal: {rule: battle.boost}
