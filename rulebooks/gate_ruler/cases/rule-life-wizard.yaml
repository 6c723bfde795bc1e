title: The Wizard loses at 10 cards of damage
rulebook: gate_ruler
position:
  b: {ruler: [wizard], unchecked: 1, damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
expect:
  position: {b: {damage: 10}}
  winner: a
  cites: [lose.life]
