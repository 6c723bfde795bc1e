title: A Wraith enters with the deck's top card as its soul
rulebook: gate_ruler
position:
  a: {hand: [wraith], deck: [ogre, militia]}
moves:
  - a: {play: wraith}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [wraith], soul: [ogre], deck: [militia]}}
