title: A waza's battle-end effect outlives its user
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: とうふ小僧, down: true}], hand: [行くも・ザ・ループ], ena: [孤独ノ風, 孤独ノ風], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ], line2: [鎌鼬 カマイチ]}
moves:
  - a: {waza: 行くも・ザ・ループ}
  - b: pass
  - a: pass
expect:
  position: {line: 2, a: {hand: [行くも・ザ・ループ], graveyard: [とうふ小僧]}}
  cites: [battle.end_effects]
