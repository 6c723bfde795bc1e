title: A ruler hits a unit with its ATK and takes nothing back
rulebook: gate_ruler
position:
  step: declare
  a: {ruler: [apprentice]}
  b: {right: [ogre]}
moves:
  - a: {attack: apprentice, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {damage: 0}, b: {right: [{card: ogre, damage: 4}]}}
  cites: [attack.damage]
