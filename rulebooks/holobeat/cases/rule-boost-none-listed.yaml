title: ヒナタを導く七尾 has no boost, as the card list says
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [ヒナタを導く七尾], ena: [ユウキと鬼熊師匠]}
moves:
  - a: {boost: ヒナタを導く七尾}
expect:
  accepted: 0
  refusal: {rule: battle.boost}
