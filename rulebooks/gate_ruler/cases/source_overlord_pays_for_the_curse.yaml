# O-15: it readies 3, draws 1 on the first turn, and pays 1 even for level -5 (16-15b-1).
title: たたりじゃーー！！ costs an Overlord 1 energy
rulebook: gate_ruler
position:
  step: action
  turn_number: 1
  a: {ruler: [overlord], energy: 0, deck: [curse, militia, militia, militia]}
moves:
  - pass until the stack is empty
expect:
  refusal: null
  position: {a: {energy: 2, hand: 0, damage: 2, graveyard: [curse]}}
