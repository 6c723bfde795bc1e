# 13-2a-3: one source that hits several cards makes one damage process.
title: In 2022 a shield answers the one process of 野火, and saves one unit of three
rulebook: gate_ruler@2022
position:
  a: {hand: [wildfire]}
  b: {left: [militia], right: [lancer], defence: [footman], hand: [small_shield]}
moves:
  - a: {play: wildfire}
  - a: pass
  - b: pass
  - a: pass
  - b: {play: small_shield, target: lancer}
  - b: pass
  - a: pass
expect:
  refusal: null
  position:
    gate: 0
    b: {left: 0, right: [{card: lancer, damage: 0}], defence: [{card: footman, damage: 2}]}
