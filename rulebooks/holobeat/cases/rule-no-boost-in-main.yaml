title: Boosts wait for the battle
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
expect:
  accepted: 0
  refusal: {rule: summon.main}
