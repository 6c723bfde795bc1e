title: Snipe draws, and deals two
rulebook: gate_ruler@2023-01-27
position:
  a: {hand: [snipe]}
  b: {left: [ogre]}
moves:
  - a: {play: snipe}
  - a: pass
  - b: pass
  - a: {use: ogre}
expect:
  position: {a: {hand: 1}, b: {left: [{card: ogre, damage: 2}]}}
