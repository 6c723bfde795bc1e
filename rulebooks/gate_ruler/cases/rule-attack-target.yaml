title: A ruler behind a defender can't be attacked
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {defence: [militia]}
moves:
  - a: {attack: ogre, target: b.ruler}
expect:
  accepted: 0
  refusal: {rule: attack.target}
