title: The Scholar trades one card for two
rulebook: gate_ruler
position:
  a: {hand: [scholar, ogre], deck: [footman, lancer, militia]}
moves:
  - a: {play: scholar}
  - a: pass
  - b: pass
  - a: {use: [], discard: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [scholar], hand: [footman, lancer], graveyard: [ogre]}}
