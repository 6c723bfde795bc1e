title: 脅し屋多田と三本ダタラ readies one chosen ena when it goes down
rulebook: holobeat
position:
  step: battle
  a: {line1: [脅し屋多田と三本ダタラ], ena: [{card: とうふ小僧, used: true}, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 脅し屋多田と三本ダタラ, down: true}], ena: [{card: とうふ小僧, used: true}, {card: つくものジャンボ, used: false}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
