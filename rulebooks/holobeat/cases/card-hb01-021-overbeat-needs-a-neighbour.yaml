title: ヨスズメ cannot count its own base as the neighbour
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [ヨスズメ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {overbeat: ヨスズメ, onto: 雷獣 レオ}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
