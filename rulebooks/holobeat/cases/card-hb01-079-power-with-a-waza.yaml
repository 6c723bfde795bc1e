title: 義彦と正義の九郎坊 gains 3000 with a waza in use and three blue ena but not two
rulebook: holobeat
position:
  step: battle
  a: {line2: [義彦と正義の九郎坊], line1: [義彦と正義の九郎坊], hand: [無知の視], ena: [とうふ小僧, とうふ小僧, とうふ小僧]}
  b: {line1: [義彦と正義の九郎坊], hand: [無知の視], ena: [とうふ小僧, とうふ小僧, つくものジャンボ]}
moves:
  - a: {waza: 無知の視}
  - b: {waza: 無知の視}
expect:
  position:
    a: {line1: [{card: 義彦と正義の九郎坊, power: 10000}], line2: [{card: 義彦と正義の九郎坊, power: 4000}]}
    b: {line1: [{card: 義彦と正義の九郎坊, power: 7000}]}
