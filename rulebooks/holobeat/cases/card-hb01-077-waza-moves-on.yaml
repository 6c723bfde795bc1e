title: 山姥ヤマヒメ uses its waza of cost 1 again in the next line for free
rulebook: holobeat
position:
  step: battle
  a: {line1: [山姥ヤマヒメ], line2: [とうふ小僧], hand: [無知の視], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
  b: {line1: [雷獣 レオ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 無知の視}
  - b: pass
  - a: pass
  - a: {choose: [無知の視]}
expect:
  position:
    a: {line2: [{card: とうふ小僧, power: 7000}], waza1: 0, waza2: [無知の視], graveyard: 0}
