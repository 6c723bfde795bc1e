title: 雷獣おとん gains 2000 with three red ena (used or not) but not with two
rulebook: holobeat
position:
  a: {line1: [雷獣おとん], ena: [雷獣 レオ, 雷獣 レオ, {card: 雷獣 レオ, used: true}]}
  b: {line1: [雷獣おとん], ena: [雷獣 レオ, 雷獣 レオ, つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 雷獣おとん, power: 5000}]}
    b: {line1: [{card: 雷獣おとん, power: 3000}]}
