title: 石の上にも三念 readies nothing with two blue ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], hand: [石の上にも三念], ena: [とうふ小僧, {card: 天狗 九郎坊, used: true}, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [ユウキと鬼熊師匠], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 石の上にも三念}
  - b: pass
  - a: pass
expect:
  position:
    a: {ena: [{card: とうふ小僧, used: true}, {card: 天狗 九郎坊, used: true}, {card: つくものジャンボ, used: true}], graveyard: [石の上にも三念]}
