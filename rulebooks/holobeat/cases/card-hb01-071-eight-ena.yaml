title: ガシャのすけ gains 4000 with eight ena of any kind but not with seven
rulebook: holobeat
position:
  a: {line1: [ガシャのすけ], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, 雷獣 レオ, {card: つくものジャンボ, used: true}]}
  b: {line1: [ガシャのすけ], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧]}
expect:
  position:
    a: {line1: [{card: ガシャのすけ, power: 6000}]}
    b: {line1: [{card: ガシャのすけ, power: 2000}]}
