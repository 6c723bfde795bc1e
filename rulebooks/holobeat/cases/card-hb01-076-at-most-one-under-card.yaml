title: 無知の視 can be used with one under-card but not with two
rulebook: holobeat
position:
  step: battle
  a: {line1: [孤独ノ風, とうふ小僧], hand: [無知の視], ena: [とうふ小僧]}
  b: {line1: [骸のガシャ, 孤独ノ風, とうふ小僧], hand: [無知の視], ena: [とうふ小僧]}
moves:
  - a: {waza: 無知の視}
  - b: {waza: 無知の視}
expect:
  accepted: 1
  refusal: {rule: card.restriction}
  position:
    a: {line1: [{card: 孤独ノ風, power: 8000}, とうふ小僧]}
