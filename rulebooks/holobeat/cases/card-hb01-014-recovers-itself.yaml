title: ヒナタを導く七尾 recovers itself and no other after losing
rulebook: holobeat
position:
  step: battle
  a: {line1: [ヒナタを導く七尾], line2: [{card: 雷獣 レオ, down: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [ハグレ犬神], hearts: [独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    a: {line1: [{card: ヒナタを導く七尾, down: false}], line2: [{card: 雷獣 レオ, down: true}], hearts: [{card: 独火魔, down: true}, {card: 独火魔, down: false}], check: 0}
