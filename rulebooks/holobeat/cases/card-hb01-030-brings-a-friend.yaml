title: 同胞よ集え！ レオ＆ジン puts a red holobito of cost 2 into a line for free
rulebook: holobeat
position:
  a: {hand: [同胞よ集え！ レオ＆ジン, 雷獣 レオ, ユウキと鬼熊師匠, つくものジャンボ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: 同胞よ集え！ レオ＆ジン}
  - a: {choose: [雷獣 レオ]}
expect:
  position:
    a: {line1: [同胞よ集え！ レオ＆ジン], line2: [雷獣 レオ], hand: [ユウキと鬼熊師匠, つくものジャンボ]}
