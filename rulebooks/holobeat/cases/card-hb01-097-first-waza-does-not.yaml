title: "正義合身 義郎坊's first waza returns nothing, even after a boost"
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [天狗 九郎坊, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [雷獣おかん, 独火魔]}
moves:
  - a: {boost: 天狗 九郎坊}
  - b: pass
  - a: {waza: 無知の視}
expect:
  position:
    b: {line1: [雷獣おかん, 独火魔], hand: 0}
