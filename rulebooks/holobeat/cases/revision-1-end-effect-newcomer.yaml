title: In revision 1, a holobito that came in during the battle gets no battle-end effect
rulebook: holobeat
revision: 1
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {hearts: [{card: おんぼろ車, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: おんぼろ車}
expect:
  position: {line: 2, b: {line1: [{card: おんぼろ車, down: false}]}}
  cites: [battle.end_effects]
