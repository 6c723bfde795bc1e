title: "合身 レオジン gains 3000 among four holobito, and nothing among three"
rulebook: holobeat
position:
  step: battle
  a: {line1: [合身 レオジン], line2: [雷獣 レオ], line3: [つくものジャンボ], line4: [とうふ小僧]}
  b: {line1: [合身 レオジン], line2: [雷獣 レオ], line3: [独火魔, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 合身 レオジン, power: 12000}]}
    b: {line1: [{card: 合身 レオジン, power: 9000}]}
