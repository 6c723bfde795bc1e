title: The Apprentice loses at 12 cards of damage
rulebook: gate_ruler
position:
  b: {ruler: [apprentice], unchecked: 1, damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
expect:
  position: {b: {damage: 12}}
  winner: a
  cites: [lose.life]
