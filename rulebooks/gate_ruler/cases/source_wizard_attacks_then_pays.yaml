# W-23: it readies as its own turn ends, and may rest as 1 energy on the enemy's turn.
title: A Wizard that has attacked still pays for an event on the opponent's turn
rulebook: gate_ruler@2023-01-27
position:
  step: declare
  a: {ruler: [{card: wizard, rested: true}], energy: 1, hand: [wildfire]}
  b: {left: [militia]}
moves:
  - a: pass
  - a: pass
  - b: pass
  - b: pass
  - a: {play: wildfire}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {turn: b, a: {ruler: [{card: wizard, rested: true}], energy: 0}, b: {left: 0}}
