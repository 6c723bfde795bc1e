title: Custodius's howl doesn't reach a later unit
rulebook: gate_ruler
position:
  a: {left: [custodius], hand: [militia]}
moves:
  - a: {activate: custodius}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: custodius, stk: 3}], right: [{card: militia, stk: 1}]}}
  cites: [lasting.scope]
