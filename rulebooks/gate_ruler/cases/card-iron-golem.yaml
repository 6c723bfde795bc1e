title: An Ogre leaves no mark on the Iron Golem
rulebook: gate_ruler
position:
  step: declare
  a: {left: [ogre]}
  b: {defence: [iron_golem]}
moves:
  - a: {attack: ogre, target: iron_golem}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {b: {defence: [{card: iron_golem, damage: 0}]}}
