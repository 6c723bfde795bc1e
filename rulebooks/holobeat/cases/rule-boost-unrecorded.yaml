title: An unrecorded boost adds 2000 for one ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [大豆 アズキチ], ena: [ユウキと鬼熊師匠]}
moves:
  - a: {boost: 大豆 アズキチ}
expect:
  position: {a: {line1: [{card: 雷獣 レオ, power: 6000}], ena: [{card: ユウキと鬼熊師匠, used: true}]}}
  cites: [battle.boost_unrecorded]
