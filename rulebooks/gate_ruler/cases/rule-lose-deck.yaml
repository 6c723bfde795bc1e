title: Drawing the last card loses
rulebook: gate_ruler
position:
  a: {hand: [dragon_scout], deck: [ogre]}
moves:
  - a: {play: dragon_scout}
  - a: pass
  - b: pass
expect:
  position: {a: {hand: [ogre], deck: 0}}
  winner: b
  cites: [effect.draw, lose.deck]
