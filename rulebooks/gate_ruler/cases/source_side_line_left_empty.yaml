# TD01-013: no ruler stands behind an attack zone, and the unit is no longer in that line.
title: An attacked unit that falls back to the defence zone escapes the attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {left: [militia], hand: [fall_back]}
moves:
  - a: {attack: footman, target: b.left}
  - a: pass
  - b: {play: fall_back, target: b.left}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: attack_start, b: {damage: 0, defence: [{card: militia, damage: 0}]}}
