title: Improvise brings in an Ogre with no energy or right left
rulebook: gate_ruler
position:
  a: {hand: [improvise, ogre], energy: 1, summons: 0}
moves:
  - a: {play: improvise}
  - a: pass
  - b: pass
  - a: {choose: ogre}
  - a: {use: [], zone: left}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [ogre], energy: 0, summons: 0}}
