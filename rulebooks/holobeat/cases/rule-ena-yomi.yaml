title: エナ詠み counts used ena, but only those of its colour
rulebook: holobeat
position:
  step: charge
  a: {line1: [雷獣おとん], ena: [{card: 雷獣 レオ, used: true}, {card: 雷獣 レオ, used: true}], hand: [鎌鼬 カマイチ]}
  b: {line1: [雷獣おとん], ena: [雷獣 レオ, 雷獣 レオ, 独火魔]}
moves:
  - a: {charge: 鎌鼬 カマイチ}
expect:
  position: {a: {line1: [{card: 雷獣おとん, power: 5000}]}, b: {line1: [{card: 雷獣おとん, power: 3000}]}}
  cites: [keyword.ena_yomi]
