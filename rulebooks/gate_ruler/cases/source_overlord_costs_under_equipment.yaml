# O-15: every card costs exactly 1. 装着 needs no energy. 14-18b-8: the ruler's rules still hold.
title: An equipped Overlord pays 1 for level 3 and 1 for level 0
rulebook: gate_ruler
position:
  a: {ruler: [overlord], hand: [power_suit, flame_dragon, militia]}
moves:
  - a: {equip: power_suit}
  - a: pass
  - b: pass
  - a: {play: flame_dragon}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {energy: 1, summons: 0, left: [flame_dragon], right: [militia]}}
