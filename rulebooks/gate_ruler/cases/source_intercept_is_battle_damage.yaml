# Keyword guide: 迎撃 names no zone, and deals battle damage.
title: 迎撃 from an attack zone destroys an attacker that takes no effect damage
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {left: [footman], hand: [laminate]}
  b: {right: [pikeman]}
moves:
  - a: {attack: footman, target: pikeman}
  - a: {play: laminate}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {left: 0, graveyard: [laminate, footman]}, b: {right: [{card: pikeman, damage: 0}]}}
