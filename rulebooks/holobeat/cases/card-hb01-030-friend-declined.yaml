title: 同胞よ集え！ レオ＆ジン need not bring in another holobito
rulebook: holobeat
position:
  a: {hand: [同胞よ集え！ レオ＆ジン, 雷獣 レオ, ユウキと鬼熊師匠, つくものジャンボ], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: 同胞よ集え！ レオ＆ジン}
  - a: {choose: []}
expect:
  position:
    a: {line2: [], hand: 3}
