title: Not taking the next damage stops one bolt of two
rulebook: gate_ruler
position:
  a: {hand: [fire_bolt, fire_bolt]}
  b: {left: [{card: ogre, lasting: [[next_negated, 1, barrier, turn]]}]}
moves:
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: {play: fire_bolt, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: ogre, damage: 3}]}}
  cites: [damage.next]
