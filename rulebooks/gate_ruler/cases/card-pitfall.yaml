title: A Pitfall destroys the attacker before it hits
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {set: [pitfall]}
moves:
  - a: {attack: ogre, target: b.ruler}
  - a: pass
  - b: {play: pitfall, target: ogre}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {graveyard: [ogre]}, b: {damage: 0, energy: 2}}
