title: An attacked unit with 反撃 that survives strikes back
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [footman]}
  b: {left: [thorn_guard]}
moves:
  - a: {attack: footman, target: b.left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: footman, damage: 2}]}, b: {left: [{card: thorn_guard, damage: 3}]}}
  cites: [keyword.retaliate]
