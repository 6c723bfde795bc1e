# 4.9.4.4: くろぼ〜ちゃん has 2000 + 5000, without its own +3000. 9.10.3: it is down.
title: An uncovered くろぼ〜ちゃん is not using its predecessor's waza
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b:
    line1: [{card: 骸のガシャ, down: true}, くろぼ〜ちゃん]
    hand: [電光攻火]
    ena: [かたきらうわ, かたきらうわ]
moves:
  - a: {waza: 無知の視}
  - b: {waza: 電光攻火}
  - a: {waza: 無知の視}
expect:
  refusal: null
  position: {b: {line1: [{card: くろぼ〜ちゃん, power: 7000, down: true}]}}
