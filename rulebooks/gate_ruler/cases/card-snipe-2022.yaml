title: Snipe draws, and deals two
rulebook: gate_ruler@2022
position:
  a: {hand: [snipe]}
  b: {left: [ogre]}
moves:
  - a: {play: snipe, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {hand: 1}, b: {left: [{card: ogre, damage: 2}]}}
