title: 心斬一転 does not finish a player who has no hearts
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ], hand: [心斬一転], ena: [雷獣 レオ, 雷獣 レオ]}
  b: {line1: [つくものジャンボ]}
moves:
  - a: {waza: 心斬一転}
expect:
  position:
    a: {waza1: [心斬一転]}
  waiting: [b]
  winner: null
