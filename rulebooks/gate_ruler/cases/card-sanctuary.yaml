title: Sanctuary saves a unit from a bolt
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt]}
  b: {hand: [sanctuary], left: [militia]}
moves:
  - a: {play: fire_bolt, target: militia}
  - a: pass
  - b: {play: sanctuary, target: militia}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: militia, damage: 0}]}}
