title: ヨスズメ cannot enter by trigger beside a weak holobito
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [雷獣 レオ], hearts: [独火魔, 独火魔]}
  b: {line1: [鎌鼬 カマイチ], hearts: [{card: ヨスズメ, down: true}, 独火魔]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: ヨスズメ}
expect:
  accepted: 2
  refusal: {rule: card.restriction}
