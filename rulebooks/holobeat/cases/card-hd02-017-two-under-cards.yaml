title: "霊合 不死火翔 gains 3000 over two under-cards, and nothing over one"
rulebook: holobeat
position:
  step: battle
  a: {line1: [霊合 不死火翔, 独火魔, つくものジャンボ]}
  b: {line1: [霊合 不死火翔, 独火魔]}
expect:
  position:
    a: {line1: [{card: 霊合 不死火翔, power: 15000}, 独火魔, つくものジャンボ]}
    b: {line1: [{card: 霊合 不死火翔, power: 12000}, 独火魔]}
