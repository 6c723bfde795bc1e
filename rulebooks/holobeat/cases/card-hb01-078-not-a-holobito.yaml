title: ナグレと用心棒ヘッドブル cannot discard a holobito
rulebook: holobeat
position:
  a: {hand: [ナグレと用心棒ヘッドブル, 電光攻火, 無知の視, 孤独ノ風], ena: [とうふ小僧, 天狗 九郎坊, つくものジャンボ]}
moves:
  - a: {summon: ナグレと用心棒ヘッドブル}
  - a: {choose: [孤独ノ風]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
