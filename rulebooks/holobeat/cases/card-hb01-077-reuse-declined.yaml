title: 山姥ヤマヒメ need not use the waza again
rulebook: holobeat
position:
  step: battle
  a: {line1: [山姥ヤマヒメ], line2: [とうふ小僧], hand: [無知の視], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: pass
  - a: {choose: []}
expect:
  position:
    a: {line2: [{card: とうふ小僧, power: 4000}], waza2: 0, graveyard: [無知の視]}
