# 6.3.2.12: the newcomer's effect asks for an own waza of this battle, whoever used it.
title: 山姥ヤマヒメ, arriving by trigger, sends her base's waza on to the next line
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらムッシュ]}
  b:
    line1: [とうふ小僧]
    line2: [くろぼ〜ちゃん]
    hand: [無知の視]
    ena: [とうふ小僧]
    hearts: [{card: 山姥ヤマヒメ, down: true}, とうふ小僧]
moves:
  - a: pass
  - b: {waza: 無知の視}
  - a: pass
  - b: pass
  - b: {overbeat: 山姥ヤマヒメ, onto: line1}
  - b: {choose: [無知の視]}
expect:
  refusal: null
  position: {line: 2, b: {waza2: [無知の視], line2: [{card: くろぼ〜ちゃん, power: 8000}]}}
