title: おんぼろ車 is downed by a loss and then destroyed by its own damage
rulebook: holobeat
position:
  step: battle
  a: {line1: [おんぼろ車], hearts: [独火魔, 独火魔]}
  b: {line1: [樹霊千年 巨ダマ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [], graveyard: [おんぼろ車], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
