title: 鬼合 ユウ鬼 must give up an ena
rulebook: holobeat
position:
  a: {hand: [鬼合 ユウ鬼], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ, {card: つくものジャンボ, used: true}]}
moves:
  - a: {summon: 鬼合 ユウ鬼}
  - a: {choose: []}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
