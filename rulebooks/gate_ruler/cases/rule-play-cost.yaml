title: After a level 2 unit, the last energy is too little for another
rulebook: gate_ruler
position:
  a: {hand: [ogre, ogre]}
moves:
  - a: {play: ogre}
  - a: pass
  - b: pass
  - a: {play: ogre}
expect:
  accepted: 3
  refusal: {rule: play.cost}
  position: {a: {energy: 1, left: [ogre], hand: [ogre]}}
