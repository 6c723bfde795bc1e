title: ナグレと用心棒ヘッドブル readies nothing without a discard
rulebook: holobeat
position:
  a: {hand: [ナグレと用心棒ヘッドブル, 電光攻火, 無知の視, 孤独ノ風], ena: [とうふ小僧, 天狗 九郎坊, つくものジャンボ]}
  b: {deck: [独火魔]}
moves:
  - a: {summon: ナグレと用心棒ヘッドブル}
  - a: {choose: []}
  - a: pass
expect:
  position:
    a: {hand: 3, ena: [{card: とうふ小僧, used: true}, {card: 天狗 九郎坊, used: true}, {card: つくものジャンボ, used: true}]}
  waiting: [b]
