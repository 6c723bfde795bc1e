title: 和気愛々 can be used with one under-card but not with none
rulebook: holobeat
position:
  step: battle
  a: {line1: [ユウキと鬼熊師匠, 雷獣 レオ], hand: [和気愛々], ena: [雷獣 レオ]}
  b: {line1: [ユウキと鬼熊師匠], hand: [和気愛々], ena: [雷獣 レオ]}
moves:
  - a: {waza: 和気愛々}
  - b: {waza: 和気愛々}
expect:
  accepted: 1
  refusal: {rule: card.restriction}
  position:
    a: {line1: [{card: ユウキと鬼熊師匠, power: 8000}, 雷獣 レオ]}
