# TD01-013: the attack is on the line. It destroyed no defender, so 貫通 adds nothing.
title: With the defender recalled, an attacker with 貫通 hits the ruler once
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [lancer]}
  b: {defence: [militia], hand: [recall]}
moves:
  - a: {attack: lancer, target: b.defence}
  - a: pass
  - b: {play: recall, target: b.defence}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: attack_start, b: {damage: 2, hand: [militia]}}
