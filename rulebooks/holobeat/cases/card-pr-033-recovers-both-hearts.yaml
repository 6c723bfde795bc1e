title: 一本ダタラ recovers both players' down hearts
rulebook: holobeat
position:
  step: main
  a: {hand: [一本ダタラ], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧], hearts: [{card: 独火魔, down: true}, 雷獣 レオ]}
  b: {hearts: [{card: つくものジャンボ, down: true}, 雷獣 レオ]}
moves:
  - a: {summon: 一本ダタラ}
expect:
  position:
    a: {hearts: [{card: 独火魔, down: false}, {card: 雷獣 レオ, down: false}]}
    b: {hearts: [{card: つくものジャンボ, down: false}, {card: 雷獣 レオ, down: false}]}
