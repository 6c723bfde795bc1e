title: An overbeat in an outer line costs the difference and is not down
rulebook: holobeat
position:
  a: {line1: [鎌鼬 カマイチ], line2: [{card: 雷獣 レオ, down: true}], hand: [えんらマダム], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {overbeat: えんらマダム, onto: line2}
expect:
  position: {a: {line1: [鎌鼬 カマイチ], line2: [{card: えんらマダム, down: false, power: 6000}, 雷獣 レオ], ena: [{card: ユウキと鬼熊師匠, used: true}, {card: ユウキと鬼熊師匠, used: true}]}}
  cites: [overbeat.newcomer, cost.pay]
