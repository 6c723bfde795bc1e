title: ヨスズメ counts the current power of a neighbour on the outer side
rulebook: holobeat
position:
  a: {line2: [ヒメコと剛腕のヒヒ], hand: [ヨスズメ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: ヨスズメ}
expect:
  position:
    a: {line1: [ヨスズメ]}
