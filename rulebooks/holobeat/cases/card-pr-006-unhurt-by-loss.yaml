title: "お出迎え 七尾とヒナタ loses unhurt, while the heart is still hit"
rulebook: holobeat
position:
  step: battle
  a: {line1: [お出迎え 七尾とヒナタ], line2: [雷獣 レオ], hearts: [独火魔]}
  b: {line1: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position:
    line: 2
    a: {line1: [{card: お出迎え 七尾とヒナタ, down: false}], hearts: [{card: 独火魔, down: true}]}
