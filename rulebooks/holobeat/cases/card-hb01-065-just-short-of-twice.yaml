title: 霊炎合身 不死火翔 only downs a holobito of power 7500
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], hearts: [独火魔, 独火魔]}
  b: {line1: [喰合 タヴェール], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: 喰合 タヴェール, down: true}], hearts: [{card: 独火魔, down: false}], check: 1}
