title: A hand card going under the deck is shown
rulebook: gate_ruler
position:
  a: {hand: [rethink, ogre, footman], deck: [militia, militia]}
moves:
  - a: {play: rethink}
  - a: pass
  - b: pass
  - a: {choose: ogre}
expect:
  position: {a: {deck: [militia, ogre], hand: [footman, militia]}}
  cites: [zone.reveal]
