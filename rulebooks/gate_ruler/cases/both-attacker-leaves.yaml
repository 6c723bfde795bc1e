title: An attacker that leaves its side hits nothing
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman], hand: [recall]}
moves:
  - a: {attack: footman, target: b.ruler}
  - a: {play: recall, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, a: {hand: [footman]}, b: {damage: 0}}
