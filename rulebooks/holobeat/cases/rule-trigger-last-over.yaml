title: With one heart left a last-over trigger draws and may overbeat
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [とうふ小僧], hearts: [{card: 雷獣おかん, down: true}, 独火魔], deck: [雷獣 レオ]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: 雷獣おかん}
  - b: {overbeat: 雷獣おかん, onto: とうふ小僧}
expect:
  position: {line: 2, b: {line1: [{card: 雷獣おかん, down: false}, とうふ小僧], hand: [雷獣 レオ]}}
  cites: [trigger.last_over]
