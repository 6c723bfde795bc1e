title: A stolen field moves to its new controller's field zone and works there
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
    b: {field: [], left: [{card: militia, atk: 2}]}
  cites: [control.gain]
