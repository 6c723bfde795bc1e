title: ショウと夜に翔ける不死火 asks nothing and draws nothing with two green ena
rulebook: holobeat
position:
  a: {hand: [ショウと夜に翔ける不死火, 金づち乱坊, えんらムッシュ], ena: [つくものジャンボ, つくものジャンボ, 雷獣 レオ, 雷獣 レオ, 雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
  b: {deck: [独火魔]}
moves:
  - a: {summon: ショウと夜に翔ける不死火}
  - a: pass
expect:
  position:
    a: {hand: 2, deck: 2}
  waiting: [b]
