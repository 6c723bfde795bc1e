title: ヨスズメ enters beside a holobito of power 4000
rulebook: holobeat
position:
  a: {line1: [雷獣 レオ], hand: [ヨスズメ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: ヨスズメ}
expect:
  position:
    a: {line2: [ヨスズメ]}
