title: 快復祈願 recovers its user and no one else
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 雷獣 レオ, down: true}], line2: [{card: つくものジャンボ, down: true}], hand: [快復祈願], ena: [雷獣 レオ]}
  b: {line1: [{card: 独火魔, down: true}]}
moves:
  - a: {waza: 快復祈願}
expect:
  position:
    a: {line1: [{card: 雷獣 レオ, down: false, power: 5000}], line2: [{card: つくものジャンボ, down: true}]}
    b: {line1: [{card: 独火魔, down: true}]}
