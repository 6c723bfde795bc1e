title: An attacker that moves to its defence zone still hits, but not in 2022
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman], hand: [fall_back]}
moves:
  - a: {attack: footman, target: b.ruler}
  - a: {play: fall_back, target: footman}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {defence: [footman]}, b: {damage: 2}}
  cites: [attack.moved]
expect_under:
  "2022":
    position: {gate: 0, a: {defence: [footman]}, b: {damage: 0}}
    cites: [attack.moved]
