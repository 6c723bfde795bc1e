title: "送り犬 クロシバ may be boosted, but the facing holobito may not"
rulebook: holobeat
position:
  step: battle
  a: {line1: [送り犬 クロシバ], hand: [鎌鼬 カマイチ], ena: [雷獣 レオ]}
  b: {line1: [雷獣 レオ], hand: [鎌鼬 カマイチ], ena: [雷獣 レオ]}
moves:
  - a: {boost: 鎌鼬 カマイチ}
  - b: {boost: 鎌鼬 カマイチ}
expect:
  accepted: 1
  refusal: {rule: card.restriction}
