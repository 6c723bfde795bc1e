title: Immunity to battle damage stops an attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {left: [iron_golem]}
moves:
  - a: {attack: ogre, target: b.left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: iron_golem, damage: 0}]}}
  cites: [damage.immune]
