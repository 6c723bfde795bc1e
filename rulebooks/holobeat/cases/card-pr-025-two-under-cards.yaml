title: "合身 不死火翔 gains 2000 over two under-cards, and nothing over one"
rulebook: holobeat
position:
  step: battle
  a: {line1: [合身 不死火翔, 独火魔, つくものジャンボ]}
  b: {line1: [合身 不死火翔, 独火魔]}
expect:
  position:
    a: {line1: [{card: 合身 不死火翔, power: 12000}, 独火魔, つくものジャンボ]}
    b: {line1: [{card: 合身 不死火翔, power: 10000}, 独火魔]}
