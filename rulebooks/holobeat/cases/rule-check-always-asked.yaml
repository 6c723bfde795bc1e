title: The owner is asked even when the trigger cannot be used
rulebook: holobeat
position:
  step: battle
  a: {line1: [雷獣 レオ]}
  b: {hearts: [{card: えんらマダム, down: true}]}
moves:
  - a: pass
  - b: pass
expect:
  waiting: [b]
  position: {b: {check: [えんらマダム], hand: []}}
  cites: [check.order]
