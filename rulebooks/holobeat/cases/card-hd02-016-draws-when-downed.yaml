title: "In a tie the 執燃！ 不死火 that goes down draws two, and the one destroyed draws none"
rulebook: holobeat
position:
  step: battle
  a: {line1: [執燃！ 不死火], line2: [つくものジャンボ], deck: [独火魔, 独火魔, 独火魔, 独火魔]}
  b: {line1: [{card: 執燃！ 不死火, down: true}], deck: [独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: [{card: 執燃！ 不死火, down: true}], hand: 2, deck: 2}
    b: {graveyard: [執燃！ 不死火], hand: 0}
