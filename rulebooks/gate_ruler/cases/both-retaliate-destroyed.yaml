title: A unit destroyed by the attack doesn't strike back
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {left: [thorn_guard]}
moves:
  - a: {attack: ogre, target: b.left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, a: {left: [{card: ogre, damage: 0}]}, b: {graveyard: [thorn_guard]}}
