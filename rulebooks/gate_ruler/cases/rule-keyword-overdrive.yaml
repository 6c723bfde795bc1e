title: A driven Fire Imp burns a unit before it is summoned
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [fire_imp, ogre, militia]}
  b: {left: [footman]}
moves:
  - a: {use: footman}
  - a: pass
  - b: pass
expect:
  position: {a: {drive: [fire_imp, ogre]}, b: {left: [{card: footman, damage: 2}]}}
  cites: [keyword.overdrive]
