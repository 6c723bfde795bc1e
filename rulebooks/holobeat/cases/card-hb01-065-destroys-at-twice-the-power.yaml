title: 霊炎合身 不死火翔 destroys a holobito with exactly half its power
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神, 雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [], graveyard: [ハグレ犬神, 雷獣 レオ], hearts: [{card: 独火魔, down: false}], check: 1}
