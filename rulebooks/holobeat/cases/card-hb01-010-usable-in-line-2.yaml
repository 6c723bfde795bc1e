title: 二番戦陣 can be used in line 2
rulebook: holobeat
position:
  step: battle
  line: 2
  a: {line2: [雷獣 レオ], hand: [二番戦陣], ena: [雷獣 レオ]}
moves:
  - a: {waza: 二番戦陣}
expect:
  position:
    a: {line2: [{card: 雷獣 レオ, power: 7000}]}
