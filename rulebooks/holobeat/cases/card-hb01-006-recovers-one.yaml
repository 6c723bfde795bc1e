title: 幻癒師 七尾 recovers only the chosen holobito as it enters
rulebook: holobeat
position:
  a: {line1: [{card: 雷獣 レオ, down: true}], line2: [{card: つくものジャンボ, down: true}], hand: [幻癒師 七尾], ena: [雷獣 レオ, 雷獣 レオ, 雷獣 レオ]}
moves:
  - a: {summon: 幻癒師 七尾}
  - a: {choose: [つくものジャンボ]}
expect:
  position:
    a: {line1: [{card: 雷獣 レオ, down: true}], line2: [{card: つくものジャンボ, down: false}], line3: [幻癒師 七尾]}
