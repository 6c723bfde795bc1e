title: A tie still downs お出迎え 七尾とヒナタ
rulebook: holobeat
position:
  step: battle
  a: {line1: [お出迎え 七尾とヒナタ], line2: [雷獣 レオ]}
  b: {line1: [レオまる]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: [{card: お出迎え 七尾とヒナタ, down: true}]}
