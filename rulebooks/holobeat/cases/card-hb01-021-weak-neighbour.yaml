title: ヨスズメ cannot enter beside 3500 whatever stands further off or opposite
rulebook: holobeat
position:
  a: {line1: [ハグレ犬神], line2: [雷のレオ], hand: [ヨスズメ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
  b: {line2: [ハグレ犬神]}
moves:
  - a: {summon: ヨスズメ}
expect:
  accepted: 0
  refusal: {rule: card.restriction}
