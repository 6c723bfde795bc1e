title: 長距離、葬！ adds 6000 and a point of damage to a win
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], hand: [長距離、葬！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ]}
  b: {line1: [えんらムッシュ], hearts: [独火魔, 雷獣 レオ]}
moves:
  - a: {waza: 長距離、葬！}
  - b: pass
  - a: pass
expect:
  position:
    a: {line1: [{card: つくものジャンボ, power: 10000}]}
    b: {line1: [{card: えんらムッシュ, down: true}], hearts: [{card: 雷獣 レオ, down: false}], check: [独火魔]}
