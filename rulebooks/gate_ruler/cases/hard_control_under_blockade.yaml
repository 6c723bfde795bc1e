title: A player who can't put units into play can still take one that is in play, wounds and all
rulebook: gate_ruler
position:
  a: {hand: [virus]}
  b: {hand: [blockade], left: [{card: ogre, damage: 3}]}
moves:
  - a: {play: virus, target: ogre}
  - a: pass
  - b: {play: blockade}
  - b: pass
  - a: pass
  - a: {place: right}
expect:
  refusal: null
  position: {a: {right: [{card: ogre, damage: 3}]}, b: {left: 0}}
