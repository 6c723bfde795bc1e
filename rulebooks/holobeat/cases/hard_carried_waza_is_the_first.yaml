title: A waza carried into the next line resonates with its new user and counts as that battle's first
rulebook: holobeat
position:
  step: battle
  a:
    line1: [山姥ヤマヒメ]
    line2: [正義合身 義郎坊]
    hand: [義を持って天を統べる, 合術 うつし身の撃]
    ena: [とうふ小僧, とうふ小僧, とうふ小僧]
  b: {line2: [雷獣おかん], hearts: [独火魔, 独火魔, 独火魔]}
moves:
  - a: {waza: 義を持って天を統べる}
  - b: pass
  - a: pass
  - a: {choose: [義を持って天を統べる]}
  - a: {waza: 合術 うつし身の撃}
expect:
  refusal: null
  position:
    a: {line2: [{card: 正義合身 義郎坊, power: 15000}], graveyard: 0}
    b: {line2: 0, hand: [雷獣おかん]}
