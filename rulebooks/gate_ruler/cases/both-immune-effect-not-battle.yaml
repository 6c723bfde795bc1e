title: Immunity to effect damage doesn't stop an attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [footman]}
  b: {left: [{card: ogre, lasting: [[no_effect_damage, 1, laminate, turn]]}]}
moves:
  - a: {attack: footman, target: b.left}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {left: [{card: ogre, damage: 3}]}}
