title: ショウと夜に翔ける不死火 shows a holobito of cost 7 and draws one with three green ena
rulebook: holobeat
position:
  a: {hand: [ショウと夜に翔ける不死火, 金づち乱坊, えんらムッシュ], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, 雷獣 レオ, 雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: ショウと夜に翔ける不死火}
  - a: {choose: [金づち乱坊]}
expect:
  position:
    a: {hand: [金づち乱坊, えんらムッシュ, とうふ小僧]}
