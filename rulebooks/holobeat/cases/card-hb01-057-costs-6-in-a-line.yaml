title: 滅獣 不死火 is summoned for 5 and then takes 6 off an overbeat
rulebook: holobeat
position:
  a: {hand: [滅獣 不死火, 金づち乱坊], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ, つくものジャンボ]}
moves:
  - a: {summon: 滅獣 不死火}
  - a: {overbeat: 金づち乱坊, onto: 滅獣 不死火}
expect:
  position:
    a: {line1: [金づち乱坊, 滅獣 不死火], ena: [{card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: true}, {card: つくものジャンボ, used: false}]}
