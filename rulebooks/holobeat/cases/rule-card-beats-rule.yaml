title: A card's prohibition stops an otherwise legal overbeat
rulebook: holobeat
position:
  a: {line1: [シビレ提灯], hand: [ユウキと鬼熊師匠], ena: [雷獣 レオ]}
moves:
  - a: {overbeat: ユウキと鬼熊師匠, onto: シビレ提灯}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
