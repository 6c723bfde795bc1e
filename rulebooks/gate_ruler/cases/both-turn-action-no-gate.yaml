title: The turn-start action is done without going on the gate
rulebook: gate_ruler
position:
  step: start
  a: {energy: 0}
moves:
  - a: pass
  - b: pass
expect:
  position: {step: action, gate: 0, a: {hand: 2, energy: 2}}
  waiting: [a]
  cites: [turn.action]
