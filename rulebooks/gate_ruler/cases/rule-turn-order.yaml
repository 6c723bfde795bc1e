title: Passing through main, attack and end hands the turn over
rulebook: gate_ruler
position:
  step: main
moves:
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {turn: b, turn_number: 3, step: start}
  waiting: [b]
  cites: [turn.order, turn.start]
