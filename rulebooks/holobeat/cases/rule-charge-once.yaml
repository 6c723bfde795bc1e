title: Only one card is charged in a round
rulebook: holobeat
position:
  step: charge
  a: {hand: [雷獣 レオ, 電光攻火]}
moves:
  - a: {charge: 電光攻火}
  - a: {charge: 雷獣 レオ}
expect:
  accepted: 1
  refusal: {rule: summon.main}
  position: {a: {ena: [{card: 電光攻火, used: false}], hand: [雷獣 レオ]}}
