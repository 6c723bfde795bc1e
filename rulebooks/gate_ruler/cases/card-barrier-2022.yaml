title: A Barrier keeps a whole attack off the ruler
rulebook: gate_ruler@2022
position:
  step: declare
  a: {left: [ogre]}
  b: {hand: [barrier]}
moves:
  - a: {attack: ogre, target: b.ruler}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: {play: barrier}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {damage: 0, graveyard: [barrier]}}
