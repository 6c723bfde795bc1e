title: A driven Fire Imp burns a unit when it is revealed in the main phase
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [fire_imp, ogre, militia]}
  b: {left: [footman]}
moves:
  - a: pass
  - b: pass
  - a: {reveal: fire_imp}
  - a: {use: footman}
  - pass until the gate is empty
expect:
  refusal: null
  position: {step: main, a: {drive: [fire_imp, ogre]}, b: {left: [{card: footman, damage: 2}]}}
  sees: {b: {a: {drive: [fire_imp, unseen]}}}
  not_offered: [a: {reveal: fire_imp}]
  cites: [drive.reveal, keyword.overdrive]
