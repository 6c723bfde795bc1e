title: A Skeleton rises from the graveyard and buries the top card
rulebook: gate_ruler
position:
  a: {graveyard: [skeleton], deck: [ogre, militia]}
moves:
  - a: {play: skeleton}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [skeleton], graveyard: [ogre], energy: 2, summons: 1}}
