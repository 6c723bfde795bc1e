title: An unused guard against the next damage is gone in the next turn
rulebook: gate_ruler
position:
  step: end
  a: {left: [{card: ogre, lasting: [[next_negated, 1, barrier, turn]]}]}
  b: {hand: [fire_bolt]}
moves:
  - a: pass
  - b: pass
  - b: {play: fire_bolt, target: ogre}
  - b: pass
  - a: pass
  - b: pass
  - a: pass
expect:
  position: {turn: b, a: {left: [{card: ogre, damage: 3}]}}
