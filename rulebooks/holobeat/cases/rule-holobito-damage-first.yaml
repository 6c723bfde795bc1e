title: The holobito is destroyed before the heart breaks, so a trigger can take its line
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [{card: とうふ小僧, down: true}], hearts: [{card: 雷獣 レオ, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: 雷獣 レオ}
expect:
  position: {line: 2, b: {line1: [{card: 雷獣 レオ, down: false}], graveyard: [とうふ小僧]}}
  cites: [trigger.entry, damage.destroy]
