title: An attack whose defender is recalled hits nothing
rulebook: gate_ruler
position:
  step: declare
  a: {left: [lancer]}
  b: {hand: [recall], defence: [militia]}
moves:
  - a: {attack: lancer, target: militia}
  - a: pass
  - b: {play: recall, target: militia}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {step: attack_start, gate: 0, b: {damage: 0, hand: [militia]}}
