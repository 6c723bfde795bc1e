# W-23: it rests as energy on the enemy's turn only.
title: A ready Wizard is no energy on its own turn
rulebook: gate_ruler
position:
  a: {ruler: [wizard], energy: 1, hand: [wildfire, fire_bolt]}
  b: {left: [militia]}
expect:
  refusal: null
  offered: [a: {play: fire_bolt}]
  not_offered: [a: {play: wildfire}]
