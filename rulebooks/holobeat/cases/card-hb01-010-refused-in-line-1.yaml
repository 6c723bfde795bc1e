title: 二番戦陣 cannot be used in line 1
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [二番戦陣], ena: [雷獣 レオ]}
moves:
  - a: {waza: 二番戦陣}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
