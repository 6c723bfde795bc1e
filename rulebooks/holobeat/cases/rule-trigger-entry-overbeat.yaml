title: An entry trigger may overbeat, for free and in any colour
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [とうふ小僧], hearts: [{card: ユウキと鬼熊師匠, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: ユウキと鬼熊師匠, onto: とうふ小僧}
expect:
  position: {b: {line1: [{card: ユウキと鬼熊師匠, down: false}, とうふ小僧]}}
  cites: [trigger.entry]
