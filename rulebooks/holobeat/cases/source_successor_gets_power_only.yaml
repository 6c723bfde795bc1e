# 4.9.4.4: the successor has 4000 + 6000 + 5000 against 12000, but not 雷風怒濤's extra damage.
# 8.4.2.1: nor has it the double damage of the card that left.
title: An uncovered holobito wins with its predecessor's waza, and deals just 1
rulebook: holobeat
position:
  step: battle
  a:
    line1: [正義合身 義郎坊]
    line2: [とうふ小僧]
    hand: [無知の視, 無知の視]
    ena: [とうふ小僧, とうふ小僧]
    hearts: [とうふ小僧, とうふ小僧]
  b:
    line1: [大豆 アズキチ, かたきらうわ]
    hand: [雷風怒濤, 電光攻火]
    ena: [かたきらうわ, かたきらうわ, かたきらうわ, かたきらうわ, かたきらうわ]
moves:
  - a: {waza: 無知の視}
  - b: {waza: 雷風怒濤}
  - a: {waza: 無知の視}
  - b: {waza: 電光攻火}
  - a: pass
  - b: pass
expect:
  refusal: null
  position:
    line: 2
    next_lead: b
    a: {hearts: [{card: とうふ小僧, down: true}, {card: とうふ小僧, down: false}], check: 0}
    b: {line1: [かたきらうわ], hand: [大豆 アズキチ]}
