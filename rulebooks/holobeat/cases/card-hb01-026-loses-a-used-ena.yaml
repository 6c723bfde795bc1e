title: 鬼合 ユウ鬼 sends one chosen ena to the graveyard though it is used
rulebook: holobeat
position:
  a: {hand: [鬼合 ユウ鬼], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, {card: つくものジャンボ, used: true}]}
moves:
  - a: {summon: 鬼合 ユウ鬼}
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {line1: [鬼合 ユウ鬼], ena: 6, graveyard: [つくものジャンボ]}
