title: An Apprentice's unit has no hand to return to
rulebook: gate_ruler
position:
  a: {ruler: [apprentice], drive: [recall], left: [ogre]}
moves:
  - a: {play: recall, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {left: [ogre], hand: 0, graveyard: [recall]}}
  cites: [zone.missing]
