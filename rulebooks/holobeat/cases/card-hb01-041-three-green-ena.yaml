title: おぼろタクシー gains 3000 with three green ena but not with two
rulebook: holobeat
position:
  a: {line1: [おぼろタクシー], ena: [つくものジャンボ, つくものジャンボ, {card: つくものジャンボ, used: true}]}
  b: {line1: [おぼろタクシー], ena: [つくものジャンボ, つくものジャンボ, 雷獣 レオ]}
expect:
  position:
    a: {line1: [{card: おぼろタクシー, power: 10000}]}
    b: {line1: [{card: おぼろタクシー, power: 7000}]}
