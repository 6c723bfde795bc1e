title: A boost needs an ena of its own colour, whatever the holobito
rulebook: holobeat
position:
  step: battle
  a: {line1: [つくものジャンボ], hand: [鎌鼬 カマイチ], ena: [独火魔]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
expect:
  accepted: 0
  refusal: {rule: cost.colour}
