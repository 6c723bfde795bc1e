title: A Small Shield takes two off a bolt
rulebook: gate_ruler@2023-01-27
position:
  a: {hand: [fire_bolt]}
  b: {hand: [small_shield], left: [militia]}
moves:
  - a: {play: fire_bolt, target: militia}
  - a: pass
  - b: {play: small_shield, target: militia}
  - b: pass
  - a: pass
expect:
  position: {gate: 0, b: {left: [{card: militia, damage: 1}]}}
