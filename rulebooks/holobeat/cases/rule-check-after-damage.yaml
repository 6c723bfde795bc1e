title: All the damage comes before any trigger, and the owner picks the order
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], line2: [鎌鼬 カマイチ], hand: [雷風怒濤], ena: [ハグレ犬神, ハグレ犬神, ハグレ犬神]}
  b: {hearts: [{card: えんらマダム, down: true}, 雷獣 レオ, 独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
  - b: {trigger: 雷獣 レオ}
  - b: {overbeat: えんらマダム, onto: 雷獣 レオ}
expect:
  position: {line: 2, b: {line1: [えんらマダム, 雷獣 レオ], hearts: [{card: 独火魔, down: false}], check: []}}
  cites: [check.order, trigger.entry, trigger.over]
