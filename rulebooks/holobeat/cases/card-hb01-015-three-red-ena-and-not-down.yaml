title: ジンと奮雷するレオ gains 3000 only with three red ena and while not down
rulebook: holobeat
position:
  a: {line1: [ジンと奮雷するレオ], line2: [{card: ジンと奮雷するレオ, down: true}], ena: [雷獣 レオ, 雷獣 レオ, {card: 雷獣 レオ, used: true}]}
  b: {line1: [ジンと奮雷するレオ], ena: [雷獣 レオ, 雷獣 レオ, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: ジンと奮雷するレオ, power: 7500}], line2: [{card: ジンと奮雷するレオ, power: 4500}]}
    b: {line1: [{card: ジンと奮雷するレオ, power: 4500}]}
