title: 合術 不死の永炎！ cannot be used with one under-card
rulebook: holobeat
position:
  step: battle
  a: {line1: [独火魔, つくものジャンボ], line2: [独火魔, つくものジャンボ], hand: [合術 不死の永炎！], ena: [つくものジャンボ, つくものジャンボ]}
moves:
  - a: {waza: 合術 不死の永炎！}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
