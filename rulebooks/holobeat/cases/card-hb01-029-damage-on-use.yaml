title: 心斬一転 deals 1 to the opposing player at once
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [心斬一転], ena: [雷獣 レオ, 雷獣 レオ]}
  b: {line1: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 心斬一転}
expect:
  position:
    a: {line1: [{card: 雷獣 レオ, power: 4000}]}
    b: {line1: [{card: つくものジャンボ, down: false}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
