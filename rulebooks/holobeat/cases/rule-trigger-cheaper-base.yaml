title: A trigger overbeat still needs a cheaper base
rulebook: holobeat
position:
  step: battle
  a: {line1: [ハグレ犬神], line2: [鎌鼬 カマイチ]}
  b: {line1: [イツキと怪樹ふるそま], hearts: [{card: えんらマダム, down: true}]}
moves:
  - a: pass
  - b: pass
  - b: {overbeat: えんらマダム, onto: line1}
expect:
  accepted: 2
  refusal: {rule: overbeat.cheaper_base}
