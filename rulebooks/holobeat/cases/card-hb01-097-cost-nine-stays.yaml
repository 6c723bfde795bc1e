title: 正義合身 義郎坊's second waza leaves a cost-9 holobito alone
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [合身 不死火翔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: {waza: 無知の視}
expect:
  position:
    b: {line1: [合身 不死火翔, 独火魔], hand: 0}
