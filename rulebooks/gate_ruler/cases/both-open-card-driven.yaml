title: An open card in the drive zone plays itself too
rulebook: gate_ruler
position:
  step: start
  a: {ruler: [apprentice], deck: [curse, ogre, militia]}
moves:
  - a: pass
  - b: pass
expect:
  position: {gate: [curse], a: {drive: [ogre]}}
  cites: [keyword.open_card]
