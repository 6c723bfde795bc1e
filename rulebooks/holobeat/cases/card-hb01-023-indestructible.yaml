title: 滅獣 レオ stays in its line when it loses while down
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 滅獣 レオ, down: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [{card: 滅獣 レオ, down: true}], graveyard: 0, hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
