title: An Overlord readies three, and pays 1 for level 3 and for level 0
rulebook: gate_ruler
position:
  step: action
  a: {ruler: [overlord], energy: 0, deck: [flame_dragon, militia, ogre]}
moves:
  - a: pass
  - b: pass
  - a: {play: flame_dragon}
  - a: pass
  - b: pass
  - a: {play: militia}
  - a: pass
  - b: pass
expect:
  refusal: null
  position: {a: {energy: 1, left: [flame_dragon], right: [militia]}}
  cites: [ruler.fixed_cost]
