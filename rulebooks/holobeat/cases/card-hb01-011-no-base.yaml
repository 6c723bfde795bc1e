title: シビレ提灯 cannot be overbeaten though another holobito of its cost can
rulebook: holobeat
position:
  a: {line1: [シビレ提灯], line2: [雷獣 レオ], hand: [ユウキと鬼熊師匠, ユウキと鬼熊師匠], ena: [雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {overbeat: ユウキと鬼熊師匠, onto: 雷獣 レオ}
  - a: {overbeat: ユウキと鬼熊師匠, onto: シビレ提灯}
expect:
  accepted: 1
  refusal: {rule: card.restriction}
