title: "大河童 ガタラ wins and recovers the down heart, adding none"
rulebook: holobeat
position:
  step: battle
  a: {line1: [大河童 ガタラ], line2: [とうふ小僧], hearts: [{card: 独火魔, down: true}], deck: [雷獣 レオ, つくものジャンボ]}
  b: {line1: [独火魔], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {hearts: [{card: 独火魔, down: false}], deck: 2, line1: [{card: 大河童 ガタラ, down: false, power: 6000}]}
    b: {hearts: [{card: 独火魔, down: true}]}
