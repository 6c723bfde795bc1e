title: 霊炎合身 不死火翔 deals 2 to the player when it wins
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊炎合身 不死火翔], hearts: [独火魔, 独火魔]}
  b: {line1: [えんらムッシュ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    b: {line1: [{card: えんらムッシュ, down: true}], hearts: [{card: 独火魔, down: false}], check: 1}
