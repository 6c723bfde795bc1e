title: ショウと夜に翔ける不死火 cannot show a holobito of cost 6
rulebook: holobeat
position:
  a: {hand: [ショウと夜に翔ける不死火, 金づち乱坊, えんらムッシュ], ena: [つくものジャンボ, つくものジャンボ, つくものジャンボ, 雷獣 レオ, 雷獣 レオ], deck: [とうふ小僧, 天狗 九郎坊]}
moves:
  - a: {summon: ショウと夜に翔ける不死火}
  - a: {choose: [えんらムッシュ]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
