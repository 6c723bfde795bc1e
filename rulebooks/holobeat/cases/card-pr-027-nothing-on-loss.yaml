title: 長距離、葬！ adds no damage to either player when its user loses
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], line2: [つくものジャンボ], hand: [長距離、葬！], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ], hearts: [独火魔]}
moves:
  - a: {waza: 長距離、葬！}
  - b: pass
  - a: pass
expect:
  position:
    line: 2
    a: {hearts: [{card: 独火魔, down: true}], graveyard: [長距離、葬！]}
    b: {hearts: [{card: 独火魔, down: false}]}
