title: 石の上にも三念 readies one chosen ena after the battle with three blue ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], hand: [石の上にも三念], ena: [とうふ小僧, {card: 天狗 九郎坊, used: true}, {card: 孤独ノ風, used: true}, {card: つくものジャンボ, used: true}], hearts: [独火魔, 独火魔]}
  b: {line1: [ユウキと鬼熊師匠], line2: [つくものジャンボ], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 石の上にも三念}
  - b: pass
  - a: pass
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {ena: [{card: とうふ小僧, used: true}, {card: 天狗 九郎坊, used: true}, {card: 孤独ノ風, used: true}, {card: つくものジャンボ, used: false}], graveyard: [石の上にも三念]}
    b: {line1: [{card: ユウキと鬼熊師匠, down: true}]}
