title: A Familiar puts two cards of the graveyard back under the deck
rulebook: gate_ruler
position:
  a: {hand: [familiar], deck: [militia], graveyard: [ogre, ogre, footman]}
moves:
  - a: {play: familiar}
  - pass until the gate is empty
  - a: {choose: [ogre, ogre]}
expect:
  position: {a: {left: [familiar], deck: [militia, ogre, ogre], graveyard: [footman]}}
