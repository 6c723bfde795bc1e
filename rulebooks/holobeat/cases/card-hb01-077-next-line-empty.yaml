title: 山姥ヤマヒメ cannot pass on a waza without an own holobito in the next line
rulebook: holobeat
position:
  step: battle
  a: {line1: [山姥ヤマヒメ], line3: [とうふ小僧], hand: [無知の視], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: pass
expect:
  position:
    a: {waza2: 0, waza3: 0, graveyard: [無知の視]}
