title: The other player must wait for a pass
rulebook: gate_ruler
position:
  a: {hand: [ogre], left: [militia]}
  b: {hand: [fire_bolt]}
moves:
  - a: {play: ogre}
expect:
  position: {gate: [ogre]}
  waiting: [a]
  cites: [gate.priority]
