title: With two hearts left a last-over trigger only goes to the hand and draws
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [とうふ小僧], hearts: [{card: 雷獣おかん, down: true}, 独火魔, 独火魔], deck: [雷獣 レオ]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: 雷獣おかん}
expect:
  waiting: [a]
  position: {line: 2, b: {line1: [{card: とうふ小僧, down: true}], hand: [雷獣おかん, 雷獣 レオ]}}
  cites: [trigger.last_over]
