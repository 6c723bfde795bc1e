title: Only the top card of a stack has power and effects
rulebook: holobeat
position:
  step: battle
  a: {line1: [えんらマダム, 雷獣おとん], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
expect:
  position: {a: {line1: [{card: えんらマダム, power: 6000}, 雷獣おとん]}}
