title: Embers burns from the graveyard and goes under the deck
rulebook: gate_ruler
position:
  a: {graveyard: [embers], deck: [militia]}
  b: {left: [ogre]}
moves:
  - a: {play: embers, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position:
    a: {graveyard: 0, deck: [militia, embers], energy: 2}
    b: {left: [{card: ogre, damage: 1}]}
