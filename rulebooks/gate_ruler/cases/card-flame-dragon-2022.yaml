title: The Flame Dragon pierces an Ogre and readies
rulebook: gate_ruler@2022
position:
  step: declare
  a: {left: [flame_dragon]}
  b: {defence: [ogre]}
moves:
  - a: {attack: flame_dragon, target: ogre}
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
  - a: pass
  - b: pass
expect:
  position: {a: {left: [{card: flame_dragon, rested: false}]}, b: {damage: 3, graveyard: [ogre]}}
