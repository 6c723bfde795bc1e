title: A usurped War Banner serves its new side
rulebook: gate_ruler
position:
  a: {hand: [usurp], left: [militia]}
  b: {field: [war_banner], left: [militia]}
moves:
  - a: {play: usurp, target: war_banner}
  - a: pass
  - b: pass
expect:
  position:
    a: {field: [war_banner], left: [{card: militia, atk: 3}]}
    b: {field: 0, left: [{card: militia, atk: 2}]}
