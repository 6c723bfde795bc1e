title: 正義合身 義郎坊's second waza returns only the top card of a facing cost-8 stack
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [雷獣おかん, 独火魔, つくものジャンボ]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: {waza: 無知の視}
expect:
  position:
    b: {line1: [独火魔, つくものジャンボ], hand: [雷獣おかん]}
