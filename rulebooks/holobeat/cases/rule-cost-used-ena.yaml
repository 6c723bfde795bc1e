title: Used ena cannot pay
rulebook: holobeat
position:
  a: {hand: [雷獣 レオ], ena: [ユウキと鬼熊師匠, {card: 鎌鼬 カマイチ, used: true}]}
moves:
  - a: {summon: 雷獣 レオ}
expect:
  accepted: 0
  refusal: {rule: cost.pay}
