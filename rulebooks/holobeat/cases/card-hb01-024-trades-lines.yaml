title: 夫婦円舞のえんら・えんら trades lines with a chosen stack as it enters
rulebook: holobeat
position:
  a: {line1: [{card: ユウキと鬼熊師匠, down: true}, 雷獣 レオ], line2: [つくものジャンボ], hand: [夫婦円舞のえんら・えんら], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: 夫婦円舞のえんら・えんら}
  - a: {choose: [ユウキと鬼熊師匠]}
expect:
  position:
    a: {line1: [{card: 夫婦円舞のえんら・えんら, down: false}], line2: [つくものジャンボ], line3: [{card: ユウキと鬼熊師匠, down: true}, 雷獣 レオ]}
