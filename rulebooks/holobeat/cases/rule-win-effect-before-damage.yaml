title: A win effect resolves before the damage
rulebook: holobeat
position:
  step: battle
  a: {line1: [一撃先戦！ 不死火＆ショウ], ena: [独火魔, 独火魔, 独火魔]}
  b: {line1: [とうふ小僧], hand: [雷獣 レオ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  waiting: [b]
  position: {b: {line1: [{card: とうふ小僧, down: false}], hearts: [{card: 独火魔, down: false}]}}
