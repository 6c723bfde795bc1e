# 2020GB01-071: level -5, and 2 damage to its own player. W-23: life 10.
title: たたりじゃーー！！ refunds no energy, and finishes a Wizard with 8 damage
rulebook: gate_ruler
position:
  a:
    ruler: [wizard]
    energy: 0
    hand: [dragon_scout]
    deck: [curse, militia, militia, militia]
    damage: [ogre, ogre, ogre, ogre, footman, footman, footman, footman]
moves:
  - a: {play: dragon_scout}
  - pass until the stack is empty
expect:
  refusal: null
  winner: b
  position: {a: {energy: 0, damage: 10}}
