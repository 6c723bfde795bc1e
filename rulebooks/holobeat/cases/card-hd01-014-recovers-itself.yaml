title: ヒナタと七尾 may choose itself to recover after losing
rulebook: holobeat
position:
  step: battle
  a: {line1: [ヒナタと七尾], line2: [{card: 雷獣 レオ, down: true}], hearts: [独火魔]}
  b: {line1: [独火魔]}
moves:
  - a: pass
  - b: pass
  - a: {choose: [ヒナタと七尾]}
expect:
  position:
    line: 2
    a: {line1: [{card: ヒナタと七尾, down: false}], line2: [{card: 雷獣 レオ, down: true}]}
