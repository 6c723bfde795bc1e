title: 妖狐 七尾 cannot ready a green ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 妖狐 七尾, down: true}], ena: [{card: 雷獣 レオ, used: true}, {card: 鎌鼬 カマイチ, used: true}, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [つくものジャンボ]}
expect:
  accepted: 2
  refusal: {rule: effect.choose}
