title: Wounds and bonuses end together, and a big hand is kept
rulebook: gate_ruler
position:
  step: end
  a: {hand: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre], left: [{card: footman, damage: 4, lasting: [[hp, 3, tempering, turn]]}]}
moves:
  - a: pass
  - b: pass
expect:
  position: {turn: b, a: {hand: 9, left: [{card: footman, damage: 0, hp: 3}]}}
  cites: [turn.clean_up]
