title: 翅けげん cannot move to a line that its player already holds
rulebook: holobeat
position:
  step: main
  a: {line1: [つくものジャンボ], hand: [翅けげん], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [雷獣 レオ], line2: [とうふ小僧], line3: [独火魔]}
moves:
  - a: {summon: 翅けげん}
  - a: {choose: [雷獣 レオ]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
