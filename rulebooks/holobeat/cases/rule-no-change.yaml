title: A holobito that is not down can still be recovered
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [快復祈願], ena: [ユウキと鬼熊師匠]}
moves:
  - a: {waza: 快復祈願}
expect:
  position: {a: {line1: [{card: 雷獣 レオ, down: false, power: 5000}]}}
  cites: [effect.no_change]
