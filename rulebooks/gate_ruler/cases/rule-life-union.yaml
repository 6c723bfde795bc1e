title: The Union loses at 11 cards of damage
rulebook: gate_ruler
position:
  b: {ruler: [union], unchecked: 1, damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
expect:
  position: {b: {damage: 11}}
  winner: a
  cites: [lose.life]
