title: A waza keeps the power that its user gave it by resonance
rulebook: holobeat
cards:
  - {name: 小鬼, kind: holobito, colours: [red], cost: 1, power: 1000, tribes: [ライガ], trigger: over}
  - {name: 帰し波, kind: waza, colours: [blue], cost: 1, power: 0, trigger: draw, abilities: [{when: use, effect: [{do: move, cards: facing, to: hand}]}]}
position:
  step: battle
  a: {line1: [小鬼, とうふ小僧], hand: [以心電心], ena: [かたきらうわ], deck: [独火魔, 独火魔]}
  b: {line1: [小鬼], line2: [小鬼], hand: [帰し波], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 以心電心}
  - b: {waza: 帰し波}
expect:
  position: {a: {line1: [{card: とうふ小僧, power: 7000}]}}
