title: A waza can't be carried to a holobito that is barred from waza, and goes to the graveyard
rulebook: holobeat
position:
  step: battle
  a: {line1: [山姥ヤマヒメ], line2: [怪鳥 シビロ], hand: [無知の視], ena: [とうふ小僧]}
  b: {hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    line: 2
    a: {line2: [{card: 怪鳥 シビロ, power: 5000}], waza2: 0, graveyard: [無知の視]}
