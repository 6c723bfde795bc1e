title: 雷風怒濤 adds 6000 and a point of damage to a win
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [雷風怒濤], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
  b: {line1: [えんらムッシュ], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
expect:
  position:
    a: {line1: [{card: 雷獣 レオ, power: 10000}]}
    b: {line1: [{card: えんらムッシュ, down: true}], hearts: [{card: 雷獣 レオ, down: false}], check: [独火魔]}
