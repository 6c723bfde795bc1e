title: ナグレと用心棒ヘッドブル discards a waza of cost 2 to ready one chosen ena
rulebook: holobeat
position:
  a: {hand: [ナグレと用心棒ヘッドブル, 電光攻火, 無知の視, 孤独ノ風], ena: [とうふ小僧, 天狗 九郎坊, つくものジャンボ]}
moves:
  - a: {summon: ナグレと用心棒ヘッドブル}
  - a: {choose: [電光攻火]}
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {hand: [無知の視, 孤独ノ風], graveyard: [電光攻火], ena: [{card: とうふ小僧, used: true}, {card: 天狗 九郎坊, used: true}, {card: つくものジャンボ, used: false}]}
