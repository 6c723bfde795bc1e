title: Nothing stands behind an attack zone
rulebook: gate_ruler
position:
  step: declare
  a: {left: [lancer]}
  b: {hand: [recall], left: [militia]}
moves:
  - a: {attack: lancer, target: militia}
  - a: pass
  - b: {play: recall, target: militia}
  - pass until the gate is empty
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: attack_start, b: {damage: 0}}
