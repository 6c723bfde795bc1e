title: An attack whose defender is recalled hits the ruler behind it, once
rulebook: gate_ruler
position:
  step: declare
  a: {left: [lancer]}
  b: {hand: [recall], defence: [militia]}
moves:
  - a: {attack: lancer, target: militia}
  - a: pass
  - b: {play: recall, target: militia}
  - pass until the gate is empty
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - pass until the gate is empty
expect:
  refusal: null
  position: {step: attack_start, gate: 0, b: {damage: 2, hand: [militia]}}
  cites: [attack.line]
