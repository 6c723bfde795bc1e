title: A draw takes what there is, and emptying the deck does not lose
rulebook: holobeat
position:
  a: {hand: [弾合 ダンゾウ], line1: [ハグレ犬神], ena: [雷獣 レオ], deck: [独火魔]}
moves:
  - a: {overbeat: 弾合 ダンゾウ, onto: ハグレ犬神}
expect:
  winner: null
  waiting: [a]
  position: {a: {hand: [独火魔], deck: []}}
  cites: [effect.draw, effect.resolve]
