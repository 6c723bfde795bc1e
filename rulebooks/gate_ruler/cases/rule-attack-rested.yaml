title: A rested unit can't attack
rulebook: gate_ruler
position:
  step: declare
  a: {left: [{card: ogre, rested: true}]}
moves:
  - a: {attack: ogre, target: b.ruler}
expect:
  accepted: 0
  refusal: {rule: attack.declare}
