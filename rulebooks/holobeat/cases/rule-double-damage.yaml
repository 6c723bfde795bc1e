title: Double damage is two to the player but one to the holobito
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ]}
  b: {line1: [とうふ小僧], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: pass
  - b: pass
expect:
  position: {b: {line1: [{card: とうふ小僧, down: true}], check: [独火魔], hearts: [{card: 雷獣 レオ, down: false}]}}
  cites: [keyword.double_damage]
