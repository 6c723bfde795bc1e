title: 翅けげん enters and moves in front of an unopposed holobito
rulebook: holobeat
position:
  step: main
  a: {line1: [つくものジャンボ], hand: [翅けげん], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [雷獣 レオ], line2: [とうふ小僧], line3: [独火魔]}
moves:
  - a: {summon: 翅けげん}
  - a: {choose: [独火魔]}
expect:
  position:
    a: {line1: [つくものジャンボ], line2: 0, line3: [翅けげん]}
