title: くろぼ〜ちゃん gains 3000 with its own waza but not with a boost
rulebook: holobeat
position:
  step: battle
  a: {line1: [くろぼ〜ちゃん], line2: [くろぼ〜ちゃん], hand: [あさき夢見じ 世はyo！ yo！], ena: [とうふ小僧, とうふ小僧, とうふ小僧]}
  b: {line1: [くろぼ〜ちゃん], hand: [天狗 九郎坊], ena: [とうふ小僧]}
moves:
  - a: {waza: あさき夢見じ 世はyo！ yo！}
  - b: {boost: 天狗 九郎坊}
expect:
  position:
    a: {line1: [{card: くろぼ〜ちゃん, power: 12000}], line2: [{card: くろぼ〜ちゃん, power: 2000}]}
    b: {line1: [{card: くろぼ〜ちゃん, power: 4000}]}
