# 4.9.4.4, 6.3.5: 怪鳥 ヒザマ has 5000 + 2000, without its own +2000 for being boosted.
title: An uncovered 怪鳥 ヒザマ keeps the power of a boost, but is not boosted
rulebook: holobeat
position:
  step: battle
  a: {line1: [正義合身 義郎坊], hand: [無知の視, 無知の視], ena: [とうふ小僧, とうふ小僧]}
  b: {line1: [独火魔, 怪鳥 ヒザマ], hand: [けうけげん], ena: [つくものジャンボ]}
moves:
  - a: {waza: 無知の視}
  - b: {boost: けうけげん}
  - a: {waza: 無知の視}
expect:
  refusal: null
  position: {b: {line1: [{card: 怪鳥 ヒザマ, power: 7000}], hand: [独火魔]}}
