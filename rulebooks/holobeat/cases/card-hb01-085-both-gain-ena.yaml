title: 魂のまにまに turns the top card of each deck into a used ena
rulebook: holobeat
position:
  step: battle
  a: {line1: [とうふ小僧], hand: [魂のまにまに], ena: [とうふ小僧, とうふ小僧], deck: [つくものジャンボ, 独火魔]}
  b: {deck: [雷獣 レオ, 独火魔]}
moves:
  - a: {waza: 魂のまにまに}
expect:
  position:
    a: {line1: [{card: とうふ小僧, power: 8000}], ena: [{card: とうふ小僧, used: true}, {card: とうふ小僧, used: true}, {card: つくものジャンボ, used: true}], deck: [独火魔]}
    b: {ena: [{card: 雷獣 レオ, used: true}], deck: [独火魔]}
