title: 弾合 ダンゾウ cannot be overbeaten
rulebook: holobeat
position:
  step: main
  a: {line1: [弾合 ダンゾウ], hand: [雷獣おかん], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {overbeat: 雷獣おかん, onto: 弾合 ダンゾウ}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
