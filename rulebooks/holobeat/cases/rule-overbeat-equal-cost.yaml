title: A base of the same cost is not cheaper
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [鎌鼬 カマイチ], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {overbeat: 鎌鼬 カマイチ, onto: 雷獣 レオ}
expect:
  accepted: 0
  refusal: {rule: overbeat.cheaper_base}
