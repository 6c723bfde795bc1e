title: The base can supply the colour
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [ユウキと鬼熊師匠], ena: [独火魔]}
moves:
  - a: {overbeat: ユウキと鬼熊師匠, onto: 雷獣 レオ}
expect:
  position: {a: {line1: [ユウキと鬼熊師匠, 雷獣 レオ], ena: [{card: 独火魔, used: true}]}}
