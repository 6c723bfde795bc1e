title: Soul Gift makes the deck's top card a soul of the ruler
rulebook: gate_ruler
position:
  a: {hand: [soul_gift], deck: [ogre, militia]}
moves:
  - a: {play: soul_gift}
  - a: pass
  - b: pass
expect:
  position: {a: {soul: [ogre], deck: [militia]}}
