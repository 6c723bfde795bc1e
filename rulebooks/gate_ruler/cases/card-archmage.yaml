title: The Archmage hurts the enemy ruler as its turn ends
rulebook: gate_ruler
position:
  step: declare
  a: {left: [archmage]}
moves:
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {damage: 0}, b: {damage: 1}}
  cites: [ability.trigger]
