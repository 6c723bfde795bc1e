title: 船長イクチ gives each player the top card as a used ena
rulebook: holobeat
position:
  step: main
  a: {hand: [船長イクチ], ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧], deck: [雷獣 レオ, 独火魔]}
  b: {deck: [つくものジャンボ, 独火魔]}
moves:
  - a: {summon: 船長イクチ}
expect:
  position:
    a: {ena: [とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, とうふ小僧, {card: 雷獣 レオ, used: true}], deck: [独火魔]}
    b: {ena: [{card: つくものジャンボ, used: true}], deck: [独火魔]}
