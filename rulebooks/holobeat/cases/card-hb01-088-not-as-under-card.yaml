title: 来たる！ 恐怖の蜘蛛 goes to the graveyard when the holobito above it is destroyed
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 骸のガシャ, down: true}, 来たる！ 恐怖の蜘蛛], line2: [とうふ小僧], hearts: [独火魔]}
  b: {line1: [樹霊千年 巨ダマ]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: 0, ena: 0, graveyard: [骸のガシャ, 来たる！ 恐怖の蜘蛛]}
