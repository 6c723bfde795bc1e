title: Playing a face-down Fire Imp reveals it, so its OD comes before the summon
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [fire_imp, ogre, militia]}
  b: {left: [footman]}
moves:
  - a: pass
  - b: pass
  - a: {play: fire_imp, zone: right}
  - a: {use: footman}
  - pass until the gate is empty
expect:
  refusal: null
  position: {a: {right: [fire_imp], drive: [ogre]}, b: {left: [{card: footman, damage: 2}]}}
