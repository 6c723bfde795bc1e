title: A newcomer's effect resolves before the next checked card
rulebook: holobeat
position:
  step: battle
  a: {line1: [大豆 アズキチ], hand: [雷風怒濤], ena: [ハグレ犬神, ハグレ犬神, ハグレ犬神]}
  b: {hearts: [{card: レオまる, down: true}, 独火魔], deck: [とうふ小僧]}
moves:
  - a: {waza: 雷風怒濤}
  - b: pass
  - a: pass
  - b: {trigger: レオまる}
expect:
  waiting: [b]
  position: {b: {line1: [レオまる], check: [独火魔], hand: [とうふ小僧], deck: []}}
  cites: [check.entering]
