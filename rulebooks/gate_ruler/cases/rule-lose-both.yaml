title: Two defeats found together make a draw
rulebook: gate_ruler
position:
  a: {damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
  b: {damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
expect:
  winner: draw
  cites: [lose.both]
