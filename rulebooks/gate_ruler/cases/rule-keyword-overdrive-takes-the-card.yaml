title: A card that its own OD gives away is not played after all
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [apprentice], deck: [recruiter, ogre, militia]}
moves:
  - a: pass
  - b: pass
  - a: {play: recruiter}
  - a: use
  - b: {place: left}
expect:
  refusal: null
  position: {gate: 0, a: {left: [], drive: [ogre]}, b: {left: [recruiter]}}
