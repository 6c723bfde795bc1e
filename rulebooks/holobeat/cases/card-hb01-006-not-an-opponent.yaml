title: 幻癒師 七尾 cannot recover an opposing holobito
rulebook: holobeat
position:
  a: {hand: [幻癒師 七尾], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
  b: {line1: [{card: つくものジャンボ, down: true}]}
moves:
  - a: {summon: 幻癒師 七尾}
  - a: {choose: [つくものジャンボ@b.line1]}
expect:
  accepted: 1
  refusal: {rule: effect.choose}
