title: In revision 1, a newcomer's effect waits until the check zone is empty
rulebook: holobeat
revision: 1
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
  position: {b: {line1: [レオまる], check: [独火魔], hand: [], deck: [とうふ小僧]}}
  cites: [check.before_effects]
