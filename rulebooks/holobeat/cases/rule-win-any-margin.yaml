title: A down holobito fights as usual, and a wide margin still deals one and one
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 樹霊千年 巨ダマ, down: true}], line2: [鎌鼬 カマイチ]}
  b: {line1: [とうふ小僧], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: pass
  - b: pass
expect:
  position: {a: {line1: [{card: 樹霊千年 巨ダマ, down: true}]}, b: {line1: [{card: とうふ小僧, down: true}], hearts: [{card: 独火魔, down: true}, {card: 雷獣 レオ, down: false}]}}
  cites: [battle.compare, battle.win, damage.down, damage.heart]
