title: "A destroyed 来たる！ 恐怖の蜘蛛 becomes an unused ena, and its under-card goes to the graveyard"
rulebook: holobeat
position:
  step: battle
  a: {line1: [{card: 来たる！ 恐怖の蜘蛛, down: true}, とうふ小僧], line2: [とうふ小僧], hearts: [独火魔]}
  b: {line1: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: 0, ena: [{card: 来たる！ 恐怖の蜘蛛, used: false}], graveyard: [とうふ小僧]}
