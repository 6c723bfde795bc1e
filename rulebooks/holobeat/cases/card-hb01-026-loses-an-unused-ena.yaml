title: 鬼合 ユウ鬼 may give up an unused ena
rulebook: holobeat
position:
  a: {hand: [鬼合 ユウ鬼], line1: [ハグレ犬神], ena: [雷獣 レオ, つくものジャンボ]}
moves:
  - a: {overbeat: 鬼合 ユウ鬼, onto: ハグレ犬神, pay: [雷獣 レオ]}
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {ena: [{card: 雷獣 レオ, used: true}], graveyard: [つくものジャンボ]}
