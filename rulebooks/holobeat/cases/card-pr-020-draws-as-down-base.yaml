title: "Two down copies of 必然の出会い 不死火とショウ draw a card each when overbeaten, and an unhurt one draws none"
rulebook: holobeat
position:
  step: main
  a: {line1: [{card: 必然の出会い 不死火とショウ, down: true}], line2: [必然の出会い 不死火とショウ], line3: [{card: 必然の出会い 不死火とショウ, down: true}], hand: [おぼろタクシー, おぼろタクシー, おぼろタクシー], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ], deck: [独火魔, 独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: {overbeat: おぼろタクシー, onto: line1}
  - a: {overbeat: おぼろタクシー, onto: line2}
  - a: {overbeat: おぼろタクシー, onto: line3}
expect:
  position:
    a: {hand: [独火魔, 独火魔], deck: 3, line2: [おぼろタクシー, 必然の出会い 不死火とショウ]}
