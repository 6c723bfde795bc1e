title: Fall Back turns a unit into a rested defender
rulebook: gate_ruler
position:
  a: {hand: [fall_back], left: [{card: ogre, damage: 1}]}
moves:
  - a: {play: fall_back, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [], defence: [{card: ogre, rested: true, damage: 1}]}}
