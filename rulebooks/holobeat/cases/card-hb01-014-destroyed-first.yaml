title: ヒナタを導く七尾 is destroyed before it can recover if it loses while down
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: ヒナタを導く七尾, down: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [], graveyard: [ヒナタを導く七尾]}
