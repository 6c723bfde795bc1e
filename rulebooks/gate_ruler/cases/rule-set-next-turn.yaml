title: An event set last turn is played and paid for
rulebook: gate_ruler
position:
  step: end
  a: {set: [{card: shatter, fresh: true}]}
  b: {left: [ogre]}
moves:
  - a: pass
  - b: pass
  - b: pass
  - a: {play: shatter, target: ogre}
  - a: pass
  - b: pass
expect:
  position: {a: {set: 0, energy: 1, graveyard: [shatter]}, b: {graveyard: [ogre]}}
