title: A case may end just before a choice of one card out of one
rulebook: holobeat
position:
  step: battle
  a: {line1: [妖狐 七尾], ena: [{card: 雷獣 レオ, used: true}]}
  b: {line2: [かたきらうわ], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  position: {a: {ena: [{card: 雷獣 レオ, used: false}]}}
