title: A unit can't be set
rulebook: gate_ruler
position:
  a: {hand: [ogre]}
moves:
  - a: {set: ogre}
expect:
  accepted: 0
  refusal: {rule: set.card}
