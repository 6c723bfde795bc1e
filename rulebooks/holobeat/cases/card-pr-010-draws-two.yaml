title: 弾合 ダンゾウ draws two on entering
rulebook: holobeat
position:
  step: main
  a: {hand: [弾合 ダンゾウ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ], deck: [独火魔, 独火魔, 独火魔, 独火魔]}
moves:
  - a: {summon: 弾合 ダンゾウ}
expect:
  position:
    a: {line1: [弾合 ダンゾウ], hand: 2, deck: 2}
