title: The Observatory rests an enemy as its turn starts
rulebook: gate_ruler
position:
  step: start
  a: {field: [observatory]}
  b: {left: [ogre]}
moves:
  - a: {use: ogre}
  - a: pass
  - b: pass
expect:
  position: {b: {left: [{card: ogre, rested: true}]}}
