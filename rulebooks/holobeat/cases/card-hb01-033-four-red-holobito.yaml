title: 雷迅合身 レオジン gains 5000 among four red holobito but not three and a green one
rulebook: holobeat
position:
  a: {line1: [雷迅合身 レオジン], line2: [雷獣 レオ], line3: [雷獣 レオ], line4: [雷獣 レオ]}
  b: {line1: [雷迅合身 レオジン], line2: [ユウキと鬼熊師匠, 雷獣 レオ], line3: [雷獣 レオ], line4: [つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 雷迅合身 レオジン, power: 12000}]}
    b: {line1: [{card: 雷迅合身 レオジン, power: 7000}]}
