title: A holobito blanked by the win goes to the graveyard, though its effect would make it an ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], line2: [とうふ小僧], hand: [童子危うきに近寄らず], ena: [とうふ小僧]}
  b: {line1: [{card: 来たる！ 恐怖の蜘蛛, down: true}], hearts: [独火魔]}
moves:
  - a: {waza: 童子危うきに近寄らず}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    next_lead: a
    b: {line1: 0, ena: 0, graveyard: [来たる！ 恐怖の蜘蛛], hearts: [{card: 独火魔, down: true}]}
