title: An effect that was already waiting resolves only once the check zone is empty
rulebook: holobeat
cards:
  - {name: 追い打ち鬼, kind: holobito, colours: [red], cost: 5, power: 9000, trigger: over, abilities: [{when: battle_start, effect: [{do: damage_player}]}]}
  - {name: 早起き鬼, kind: holobito, colours: [red], cost: 1, power: 1000, trigger: over, abilities: [{when: battle_start, effect: [{do: draw}]}]}
position:
  step: battle
  a: {line1: [追い打ち鬼]}
  b: {line1: [早起き鬼], hearts: [{card: 独火魔, down: true}], deck: [とうふ小僧]}
expect:
  waiting: [b]
  position: {b: {check: [独火魔], hand: [], deck: [とうふ小僧]}}
  cites: [check.before_effects]
