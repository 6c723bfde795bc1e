title: A destroyed holobito gets no battle-end effect
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [{card: 妖狐 七尾, down: true}], ena: [{card: 雷獣 レオ, used: true}], hearts: [独火魔]}
moves:
  - a: pass
  - b: pass
expect:
  waiting: [a]
  position: {line: 2, b: {graveyard: [妖狐 七尾], ena: [{card: 雷獣 レオ, used: true}]}}
