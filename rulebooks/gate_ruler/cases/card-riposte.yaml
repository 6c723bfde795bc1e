title: Riposte lends a unit 反撃
rulebook: gate_ruler
position:
  a: {hand: [riposte], left: [ogre]}
moves:
  - a: {play: riposte, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: ogre, keywords: [retaliate]}]}}
