title: 夫婦円舞のえんら・えんら need not trade lines
rulebook: holobeat
position:
  a: {line1: [{card: ユウキと鬼熊師匠, down: true}, 雷獣 レオ], line2: [つくものジャンボ], hand: [夫婦円舞のえんら・えんら], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: 夫婦円舞のえんら・えんら}
  - a: {choose: []}
expect:
  position:
    a: {line1: [ユウキと鬼熊師匠, 雷獣 レオ], line2: [つくものジャンボ], line3: [夫婦円舞のえんら・えんら]}
