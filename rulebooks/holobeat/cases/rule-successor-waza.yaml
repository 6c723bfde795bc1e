title: A successor gets the power of a waza, but has no waza in use
rulebook: holobeat
cards:
  - {name: 小鬼, kind: holobito, colours: [red], cost: 1, power: 1000, tribes: [ライガ], trigger: over}
  - {name: 帰し波, kind: waza, colours: [blue], cost: 1, power: 0, trigger: draw, abilities: [{when: use, effect: [{do: move, cards: facing, to: hand}]}]}
position:
  step: battle
  a: {line1: [小鬼, くろぼ〜ちゃん], hand: [雷風怒濤], ena: [かたきらうわ, かたきらうわ, かたきらうわ], deck: [独火魔, 独火魔]}
  b: {line1: [小鬼], line2: [小鬼], hand: [帰し波], ena: [とうふ小僧], hearts: [独火魔, 独火魔]}
moves:
  - a: {waza: 雷風怒濤}
  - b: {waza: 帰し波}
expect:
  # Its own power and the waza's, without its 3000 for a waza in use.
  position: {a: {line1: [{card: くろぼ〜ちゃん, power: 8000}]}}
  cites: [battle.successor]
