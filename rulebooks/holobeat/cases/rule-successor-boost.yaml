title: A successor gets the power of a boost, but has not been boosted
rulebook: holobeat
cards:
  - {name: 小鬼, kind: holobito, colours: [red], cost: 1, power: 1000, tribes: [ライガ], trigger: over}
  - {name: 帰し波, kind: waza, colours: [blue], cost: 1, power: 0, trigger: draw, abilities: [{when: use, effect: [{do: move, cards: facing, to: hand}]}]}
position:
  step: battle
  a: {line1: [小鬼, 怪鳥 ヒザマ], hand: [妖狐 七尾], ena: [かたきらうわ], deck: [独火魔, 独火魔]}
  b: {line1: [小鬼], line2: [小鬼], hand: [帰し波], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
moves:
  - a: {boost: 妖狐 七尾}
  - b: {waza: 帰し波}
expect:
  # Its own power and the boost's 2000, without its 2000 for being boosted.
  position: {a: {line1: [{card: 怪鳥 ヒザマ, power: 7000}]}}
