title: A downed 脅合 三本タダタラ returns to the hand and leaves its under-card down in the line
rulebook: holobeat
position:
  step: battle
  a: {line1: [脅合 三本タダタラ, とうふ小僧], line2: [雷獣 レオ], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {hand: [脅合 三本タダタラ], line1: [{card: とうふ小僧, down: true}], graveyard: 0, hearts: [{card: 独火魔, down: true}]}
