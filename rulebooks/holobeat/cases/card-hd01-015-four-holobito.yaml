title: "臨戦！ レオ gains 4000 among four holobito, and nothing among three"
rulebook: holobeat
position:
  step: battle
  a: {line1: [臨戦！ レオ], line2: [雷獣 レオ], line3: [つくものジャンボ], line4: [とうふ小僧]}
  b: {line1: [臨戦！ レオ], line2: [雷獣 レオ], line3: [独火魔, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 臨戦！ レオ, power: 10000}]}
    b: {line1: [{card: 臨戦！ レオ, power: 6000}]}
