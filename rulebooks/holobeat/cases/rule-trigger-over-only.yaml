title: An over trigger cannot enter an empty line
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {hearts: [{card: えんらマダム, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {trigger: えんらマダム}
expect:
  accepted: 2
  refusal: {rule: trigger.over}
