# TD01-013: an attack is on a line, and hits its front card.
title: A 防衛召喚 in front of the attacked ruler takes the attack
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [footman]}
  b: {hand: [reserve]}
moves:
  - a: {attack: footman, target: b.ruler}
  - a: pass
  - b: {play: reserve, zone: defence}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {step: attack_start, b: {damage: 0, graveyard: [reserve]}}
