# 6.3.4.3.2, 9.9.2: the first waza's user was no ライガ, and the second's is.
# So the power is 4000 + 2000 + 3000, and one card is drawn.
title: Only the 以心電心 that an uncovered ライガ uses itself resonates
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b:
    line1: [えんらマダム, 雷獣 レオ]
    hand: [以心電心, 以心電心]
    ena: [かたきらうわ, かたきらうわ]
    deck: [かたきらうわ, かたきらうわ]
moves:
  - a: {waza: 無知の視}
  - b: {waza: 以心電心}
  - a: {waza: 無知の視}
  - b: {waza: 以心電心}
expect:
  refusal: null
  position: {b: {line1: [{card: 雷獣 レオ, power: 9000}], hand: [えんらマダム, かたきらうわ]}}
