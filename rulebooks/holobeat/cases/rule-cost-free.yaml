title: A holobito that an effect brings in is free
rulebook: holobeat
position:
  a: {hand: [同胞よ集え！ レオ＆ジン, 雷獣 レオ], ena: [ユウキと鬼熊師匠, ユウキと鬼熊師匠, ユウキと鬼熊師匠]}
moves:
  - a: {summon: 同胞よ集え！ レオ＆ジン}
  - a: {choose: [雷獣 レオ]}
expect:
  position: {a: {line2: [雷獣 レオ], hand: []}}
  cites: [cost.free, effect.choose]
