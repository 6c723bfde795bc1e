title: An equipped ruler still readies energy and draws
rulebook: gate_ruler
position:
  step: start
  a: {defence: [{card: power_suit, equipped: true}], energy: 0}
moves:
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 2, energy: 2}}
  cites: [turn.action]
