title: "With no heart down, 大河童 ガタラ wins and adds the top card as a down heart"
rulebook: holobeat
position:
  step: battle
  a: {line1: [大河童 ガタラ], line2: [とうふ小僧], hearts: [独火魔], deck: [雷獣 レオ, つくものジャンボ]}
  b: {line1: [つくものジャンボ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {hearts: [{card: 雷獣 レオ, down: true}, {card: 独火魔, down: false}], deck: [つくものジャンボ]}
