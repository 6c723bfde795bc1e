title: A Knight with ten cards of damage plays on
rulebook: gate_ruler
position:
  b: {unchecked: 1, damage: [ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre, ogre]}
expect:
  position: {b: {damage: 10}}
  winner: null
