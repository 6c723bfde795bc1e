title: A unit that takes no damage is unhurt by a bolt and by an attack
rulebook: gate_ruler@2022
position:
  step: declared
  line: left
  priority: a
  a: {left: [{card: ogre, attacking: true, rested: true}], hand: [fire_bolt]}
  b: {left: [{card: militia, attacked: true}], hand: [sanctuary]}
moves:
  - a: {play: fire_bolt, target: militia}
  - a: pass
  - b: {play: sanctuary, target: militia}
  - b: pass
  - a: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {gate: 0, b: {left: [{card: militia, damage: 0, attacked: false}]}}
  cites: [damage.immune]
