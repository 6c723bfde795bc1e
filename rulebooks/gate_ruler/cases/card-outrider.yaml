title: A driven Outrider drives one more card
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [outrider, ogre, footman, militia]}
moves:
  - a: use
expect:
  position: {gate: 0, a: {drive: [outrider, ogre, footman], deck: [militia]}}
