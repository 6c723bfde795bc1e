title: A trigger whose cost is declined isn't played or offered again
rulebook: gate_ruler
position:
  step: declare
  a: {left: [berserker]}
moves:
  - a: {attack: berserker, target: b.ruler}
  - a: decline
  - a: pass
  - b: pass
expect:
  position: {step: damage, gate: 0, a: {energy: 3, left: [{card: berserker, stk: 1}]}}
  cites: [ability.trigger_cost]
